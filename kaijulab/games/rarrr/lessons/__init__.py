"""The activities of the RARRR!! notebooks. A lesson is a module with `ACTIVITIES`."""
