import sys

PACKAGES = ("recommendations", "recovery", "training")


def forget_memos():
    """Empties every `lru_cache` that has a size. Those without one hold no athlete's data."""
    modules = [module for name, module in sys.modules.items() if name.startswith(PACKAGES)]
    for value in (value for module in modules for value in vars(module).values()):
        if hasattr(type(value), "cache_clear") and value.cache_info().maxsize:
            value.cache_clear()
