from collections import Counter
from random import Random

import pytest

from kaijulab.engine import UNKNOWN, Deck, ImpossibleOutcome


def test_cards_come_from_the_top_then_the_bag_then_underneath():
    deck = Deck.shuffled("ab").put_on_top("t", []).put_under("u", []).put_under("v", [])
    cards = deck.choose(9, Random(1))
    assert (cards[0], sorted(cards[1:3]), cards[3:]) == ("t", ["a", "b"], ("u", "v"))
    assert len(deck.draw(cards)) == 0


def test_every_order_is_equally_likely():
    deck, rng = Deck.shuffled("abc"), Random(1)
    counts = Counter(deck.choose(3, rng) for _ in range(6000))
    assert list(counts.values()) == pytest.approx([1000] * 6, abs=100)


def test_an_unrecorded_card_leaves_the_deck_but_could_be_any():
    deck = Deck.shuffled("abc").draw([UNKNOWN])
    assert (len(deck), deck.bag) == (2, ("a", "b", "c"))
    assert len(deck.choose(3, Random(1))) == 2
    assert deck.identify(["b"]) == Deck.shuffled("ac")


def test_a_hidden_top_card_can_turn_out_to_be_any_unseen_one():
    seen = Deck.shuffled("ab").put_on_top("t", [1]).seen_by(0, seats=2)
    assert len(seen) == 3
    assert seen.draw(["a"]) == Deck.shuffled("bt")


@pytest.mark.parametrize(
    ("cards", "cause"), [("z", "No “z” is left"), ("aa", "No “a” is left"), ("abb", "only 2 cards")]
)
def test_impossible_draws_are_refused(cards, cause):
    with pytest.raises(ImpossibleOutcome, match=cause):
        Deck.shuffled("ab").draw(cards)


def test_luck_decides_a_placed_card_that_nobody_recorded():
    deck = Deck.shuffled("abc").draw([UNKNOWN]).put_on_top(UNKNOWN, [1])
    rng = Random(1)
    counts = Counter(deck.choose(9, rng) for _ in range(6000))
    assert {"".join(sorted(cards)) for cards in counts} == {"abc"}
    assert list(counts.values()) == pytest.approx([1000] * 6, abs=100)


def test_an_unrecorded_card_in_a_hand_becomes_whatever_is_played():
    deck, hand = Deck.shuffled("abc").draw(["b", UNKNOWN]), ("b", UNKNOWN)
    assert deck.could_be(hand) == ("a", "b", "c")
    assert deck.play_from(hand, "b") == (deck, (UNKNOWN,))
    assert deck.play_from(hand, "c") == (Deck.shuffled("a"), ("b",))
