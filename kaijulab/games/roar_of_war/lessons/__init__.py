"""The activities of the Roar of War notebooks. A lesson is a module with `ACTIVITIES`."""
