"""The week ahead: its forecast, each muscle's sets, and the builder."""
