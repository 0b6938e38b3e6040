"""A stand-in for a browser's push service, on loopback, with one device behind it.

It checks the signature (RFC 8292) and decrypts (RFC 8291) without the libraries that sent them.
"""

import json
import os
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from threading import Thread
from types import SimpleNamespace

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def encode(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def decode(text):
    return urlsafe_b64decode(text + "==")


def key_at(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        service.posts.put((self.headers, body))
        self.send_response(service.status)
        self.send_header("Location", f"{service.origin}/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    do_GET = do_POST  # what a followed 302 would become

    def log_message(self, *arguments):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.status, self.posts = 201, Queue()
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.point = self.key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.subscription = {
            "endpoint": f"{self.origin}/device",
            "p256dh": encode(self.point),
            "auth": encode(self.auth),
        }
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def receive(self, server_key):
        """Waits for the next push, which must be signed with that key."""
        headers, body = self.posts.get(timeout=30)
        claims = self._verify(headers["Authorization"], server_key)
        assert headers["Content-Encoding"] == "aes128gcm"
        return SimpleNamespace(headers=headers, claims=claims, message=self._decrypt(body))

    def _verify(self, authorization, server_key):
        token, key = authorization.removeprefix("vapid t=").split(",k=")
        assert key == server_key
        signed, _, signature = token.rpartition(".")
        r, s = (int.from_bytes(half) for half in (decode(signature)[:32], decode(signature)[32:]))
        key_at(decode(key)).verify(encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256()))
        claims = json.loads(decode(signed.partition(".")[2]))
        assert claims["aud"] == self.origin
        assert 0 < claims["exp"] - time.time() < 24 * 3600
        return claims

    def _decrypt(self, body):
        salt, sender, ciphertext = body[:16], body[21:86], body[86:]
        shared = self.key.exchange(ec.ECDH(), key_at(sender))
        info = b"WebPush: info\0" + self.point + sender
        secret = HKDF(SHA256(), 32, self.auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, ciphertext, None)
        return json.loads(padded.rstrip(b"\0").removesuffix(b"\2"))
