"""Using a probability demo, in a notebook or in an exported page."""

import re

from playwright.sync_api import expect


def press(root, name, trials):
    root.get_by_role("button", name=name, exact=True).click()
    expect(root.locator(".kl-demo")).to_have_attribute("data-trials", str(trials))


def estimate_and_interval(root):
    text = root.locator("[data-part=estimate]").inner_text().replace("95% interval", "")
    value, _, low, high = re.findall(r"-?[\d,]*\.?\d+", text)
    return float(value), float(low), float(high)


def assert_close_to_exact(root, case):
    """Within 4.5 standard errors, and the rounding. Chance alone fails that once in 150,000."""
    value, low, high = estimate_and_interval(root)
    exact = float(case.answer) * (100 if case.event else 1)
    assert abs(value - exact) <= 4.5 * (high - low) / 3.92 + (0.15 if case.event else 0.015)


def run_demo(root, demo, shoot):
    expect(root.get_by_role("button", name="Exact answer")).to_be_hidden()
    root.get_by_label("My guess").press("End")
    root.get_by_role("button", name="Lock it in").click()
    press(root, f"{demo.verb} once", 1)
    shoot("once")
    press(root, "× 10,000", 10_001)
    assert_close_to_exact(root, demo.case_at(demo.start))
    expect(root.locator("[data-part=answer]")).to_be_hidden()
    root.get_by_role("button", name="Exact answer").click()
    expect(root.locator("[data-part=answer]")).to_contain_text("Exactly")
    shoot("exact")
    for slider in root.locator("[data-slider]").all():
        slider.press("End")
    last = demo.every_setting()[-1]
    expect(root.locator(".kl-demo")).to_have_attribute("data-places", ",".join(map(str, last)))
    assert_close_to_exact(root, demo.case_at(last))
