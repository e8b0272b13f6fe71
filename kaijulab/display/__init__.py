"""Everything on screen: markup, the widgets that carry it, and charts."""
