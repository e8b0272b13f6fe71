"""The activities of the Kaijus from Space! course, one module for each notebook."""
