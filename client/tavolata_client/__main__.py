import sys

from tavolata_client.cli import main

sys.exit(main())
