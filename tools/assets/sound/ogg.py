"""Encodes Ogg Vorbis files whose bytes depend only on the sound and the encoder's version."""

import io
import zlib

import numpy as np
import soundfile

from tools.assets.sound.dsp import RATE, Signal

BLOCK = 16_384  # libsndfile overflows its stack when handed a whole tune at once
SERIAL = slice(14, 18)
CHECKSUM = slice(22, 26)
HEADER_BYTES = 27
SEAM_SHIFTS = range(0, 800, 100)  # samples
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def checksum(page: bytearray) -> bytes:
    """Ogg's CRC is zlib's with the bits in the other order and neither end inverted."""
    mirrored = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return mirrored.to_bytes(4, "big").translate(MIRRORED)


def with_serial(stream: bytes, serial: int) -> bytes:
    """Replaces the serial number that the encoder draws at random."""
    pages = []
    start = 0
    while start < len(stream):
        table = start + HEADER_BYTES
        body = table + stream[table - 1]
        end = body + sum(stream[table:body])
        page = bytearray(stream[start:end])
        page[SERIAL] = serial.to_bytes(4, "little")
        page[CHECKSUM] = bytes(4)
        page[CHECKSUM] = checksum(page)
        pages.append(page)
        start = end
    return b"".join(pages)


def encode(sound: Signal, compression: float) -> bytes:
    encoded = io.BytesIO()
    channels = 1 if sound.ndim == 1 else sound.shape[1]
    with soundfile.SoundFile(
        encoded, "w", RATE, channels, format="OGG", subtype="VORBIS", compression_level=compression
    ) as file:
        for start in range(0, len(sound), BLOCK):
            file.write(sound[start : start + BLOCK])
    return with_serial(encoded.getvalue(), 1)


def seam_kink(stream: bytes) -> float:
    decoded, _ = soundfile.read(io.BytesIO(stream))
    return float(np.abs(np.diff(np.vstack((decoded[-2:], decoded[:2])), 2, axis=0)).max())


def encode_loop(loop: Signal, compression: float) -> bytes:
    """The codec errs differently at each end, which can leave a step. Of several cuts, this keeps the smoothest."""
    return min((encode(np.roll(loop, shift, axis=0), compression) for shift in SEAM_SHIFTS), key=seam_kink)
