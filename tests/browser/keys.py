"""Working a widget without a mouse."""

KEY_TOWARDS = """target => {
    const active = document.activeElement;
    if (!target.closest(".kl").contains(active)) throw Error("The focus left the widget");
    const isAhead = active.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
    return target === active ? "" : isAhead ? "Tab" : "Shift+Tab";
}"""


def press(page, target, key="Enter"):
    """Reach something with Tab alone, and press a key on it. Gives the number of keys."""
    target = target.element_handle()
    for keys in range(1, 150):
        step = target.evaluate(KEY_TOWARDS)
        page.keyboard.press(step or key)
        if not step:
            return keys
    raise AssertionError(f"Tab never reached {target.evaluate('it => it.outerHTML')}")
