"""The API. `advice` gives what the commands do; the rest is loaded on first use, by `lazy`."""
