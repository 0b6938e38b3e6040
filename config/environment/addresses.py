"""The addresses at which other devices can reach this machine. Finding them sends nothing."""

import socket

import ifaddr

# Bridges to containers and virtual machines, which a phone cannot reach.
VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "podman")


def own_addresses() -> list[str]:
    """IPv4 only, with the range that home routers use first."""
    found = [address for address in _addresses() if not address.startswith(("127.", "169.254."))]
    return sorted(found, key=lambda address: not address.startswith("192.168."))


def own_names() -> list[str]:
    name = socket.gethostname().lower()
    return [name, f"{name.partition('.')[0]}.local"]


def _addresses() -> list[str]:
    return [
        address.ip
        for adapter in ifaddr.get_adapters()
        if not adapter.name.startswith(VIRTUAL_INTERFACES)
        for address in adapter.ips
        if isinstance(address.ip, str)  # an IPv6 address is a tuple
    ]
