"""Simulated lifters who do what Freshset says for 12 weeks. __main__.py runs them."""
