"""`tavolata serve`: a server with no window."""

from argparse import Namespace

from tavolata.protocol.addresses import EVERYWHERE, LOOPBACK, Address, fingerprint
from tavolata.protocol.interfaces import lan_interfaces
from tavolata.protocol.messages import Greeting
from tavolata_client.base.folders import server_folder
from tavolata_client.base.translations import t
from tavolata_client.session.host_password import password_file, stored_password
from tavolata_server.run import ServerSettings, serve


def run(args: Namespace) -> None:
    data = args.data or server_folder()
    password = stored_password(data) if args.password is None else args.password
    settings = ServerSettings(data, args.bind, args.port, password, discovery=not args.no_discovery)
    lock = "unlocked" if not password else "locked" if args.password else "locked_as_hosted"

    def announce(greeting: Greeting) -> None:
        hosts = [str(one.ip) for one in lan_interfaces()] if settings.host == EVERYWHERE else [settings.host]
        addresses = ", ".join(str(Address(host, greeting.port)) for host in hosts or [LOOPBACK])
        print(
            t("cli.serve.ready", addresses=addresses, port=greeting.port, play_port=greeting.play_port, data=data),
            t("cli.serve.fingerprint", fingerprint=fingerprint(greeting.key)),
        )
        print(t(f"cli.serve.{lock}", file=password_file(data)), flush=True)

    serve(settings, announce)
