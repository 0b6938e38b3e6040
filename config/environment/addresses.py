"""The addresses at which other devices can reach this machine. Finding them sends nothing."""

import socket
import sys
from contextlib import suppress

# Bridges to containers and virtual machines, which a phone cannot reach.
VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "podman")


def own_addresses() -> list[str]:
    """IPv4 only, with the range that home routers use first."""
    found = [address for address in _addresses() if not address.startswith(("127.", "169.254."))]
    return sorted(found, key=lambda address: not address.startswith("192.168."))


def own_names() -> list[str]:
    name = socket.gethostname().lower()
    return [name, f"{name.partition('.')[0]}.local"]


if sys.platform == "win32":

    def _addresses() -> list[str]:
        return socket.gethostbyname_ex(socket.gethostname())[2]

else:
    import fcntl

    # The request for an interface's address. It fills in a `struct ifreq`.
    SIOCGIFADDR = 0x8915 if sys.platform == "linux" else 0xC0206921
    IFREQ_BYTES, IFREQ_ADDRESS = 40, slice(20, 24)

    def _addresses() -> list[str]:
        addresses = []
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
            for _, name in socket.if_nameindex():
                if name.startswith(VIRTUAL_INTERFACES):
                    continue
                with suppress(OSError):  # it has no address
                    ifreq = fcntl.ioctl(
                        handle, SIOCGIFADDR, name.encode().ljust(IFREQ_BYTES, b"\0")
                    )
                    addresses.append(socket.inet_ntoa(ifreq[IFREQ_ADDRESS]))
        return addresses
