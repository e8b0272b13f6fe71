"""A person who plays any game by pressing, at random, what its board offers."""

OFFERED = "[data-panel=table] :is([data-move], [data-pick])"
MOVES = "found => found.map(each => each.hasAttribute('data-move'))"


def next_piece(board, rng):
    """Mostly a piece that plays a move, so that the game gets on."""
    pieces = board.locator(OFFERED)
    plays = pieces.evaluate_all(MOVES)
    assert plays, f"Nothing to press at: {board.locator('.kl-prompt').inner_text()}"
    moves = [at for at, is_move in enumerate(plays) if is_move]
    return pieces.nth(rng.choice(moves if moves and rng.random() < 0.7 else range(len(plays))))


def wait_for_turn(board):
    """False once the game is over."""
    ready = board.locator(".kl-prompt.is-asked:not(:has(small)), [data-action=replay]")
    return ready.first.get_attribute("data-action") is None
