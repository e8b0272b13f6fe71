"""The activities of the Arrr!!! notebooks. A lesson is a module with `ACTIVITIES`."""
