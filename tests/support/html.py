def squeezed(response):
    """The page with each run of white space as one space, as a browser reads it."""
    return " ".join(response.text.split())
