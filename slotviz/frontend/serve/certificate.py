"""The server's own certificate. It names only this machine and can sign no other, so trusting it is safe."""

import datetime
import ipaddress
import ssl
import sys
from contextlib import suppress
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from slotviz.files.atomic import replacing, write_file
from slotviz.files.folders import data_folder
from slotviz.sources.command import quoted_for, users_shell

_LIFE = datetime.timedelta(days=820)  # macOS trusts none that lasts over 825 days
_DAY = datetime.timedelta(days=1)


def certificate_file() -> Path:
    return data_folder() / "localhost.crt"


def server_context() -> ssl.SSLContext:
    """Makes the certificate if it is missing, damaged or about to expire."""
    secret = data_folder() / "localhost-key.pem"
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    certificate = None
    with suppress(OSError, ValueError):
        context.load_cert_chain(secret)
        certificate = x509.load_pem_x509_certificate(secret.read_bytes())
    if certificate is None or certificate.not_valid_after_utc < _now() + _DAY:
        certificate = _issue(secret)
        context.load_cert_chain(secret)
    write_file(certificate_file(), certificate.public_bytes(serialization.Encoding.PEM), "update")
    return context


def _now() -> datetime.datetime:
    return datetime.datetime.now(datetime.UTC)


def _issue(secret: Path) -> x509.Certificate:
    key = ec.generate_private_key(ec.SECP256R1())
    public = key.public_key()
    name = x509.Name.from_rfc4514_string("CN=localhost,O=slotviz")
    addresses = (x509.IPAddress(ipaddress.ip_address(text)) for text in ("127.0.0.1", "::1"))
    certificate = (
        x509.CertificateBuilder(
            name, name, public, x509.random_serial_number(), _now() - _DAY, _now() + _LIFE
        )
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost"), *addresses]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([x509.OID_SERVER_AUTH]), critical=False)
        .add_extension(x509.SubjectKeyIdentifier.from_public_key(public), critical=False)
        .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(public), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    layout = serialization.PrivateFormat.PKCS8
    with replacing(secret, "update") as scratch:
        scratch.chmod(0o600)
        scratch.write_bytes(
            certificate.public_bytes(pem) + key.private_bytes(pem, layout, serialization.NoEncryption())
        )
    return certificate


def trust_command() -> str:
    """Returns the command that makes the user's browser trust the certificate. slotviz never runs it."""
    command = {
        "win32": "certutil -user -addstore Root",
        "darwin": "security add-trusted-cert -r trustRoot -p ssl",
    }.get(sys.platform, "certutil -d sql:$HOME/.pki/nssdb -A -t P,, -n slotviz -i")
    return f"{command} {quoted_for(users_shell(), [str(certificate_file())]).removeprefix('& ')}"
