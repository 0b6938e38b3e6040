"""The program that encrypts, signs and posts a message. web_push.py runs it, once for each job.

It reads a job as JSON from standard input, and prints the result. It does not use Django.
"""

import json
import sys
from base64 import urlsafe_b64encode
from typing import Any

import requests
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from pywebpush import WebPushException, webpush

LIFETIME = 30  # seconds for which the service keeps trying to reach the phone
TIMEOUT = 10  # seconds; pywebpush would wait for ever


def public_key(signer: Vapid) -> str:
    point = signer.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def post(signer: Vapid, subscription: dict[str, Any], message: str, contact: str) -> str:
    """Returns "sent", the status with which the service refused, or the name of an error."""
    session = requests.Session()
    session.max_redirects = 0  # a redirect could lead into the server's own network
    session.trust_env = False  # a login in ~/.netrc would replace the signature
    try:
        webpush(
            subscription,
            message,
            vapid_private_key=signer,
            vapid_claims={"sub": contact},  # pywebpush adds the audience and the expiry
            headers={"Urgency": "high"},
            ttl=LIFETIME,
            timeout=TIMEOUT,
            requests_session=session,
        )
    except WebPushException as error:
        return str(error.response.status_code)
    except (requests.RequestException, ValueError) as error:  # no answer, or an unusable key
        return type(error).__name__  # its text would put the device's address in the log
    return "sent"


if __name__ == "__main__":
    job = json.load(sys.stdin)
    signer = Vapid.from_raw(job["private_key"].encode())
    print(post(signer, **job["push"]) if job["push"] else public_key(signer))
