"""Every sprite, by its path under sprites/medioevo/."""

from .cavalry import cavalry
from .engines import engines
from .flags import flags
from .goods import goods
from .heraldry import shields
from .infantry import infantry
from .modules import module_icons, module_pieces
from .pen import document, standing
from .pieces import pieces
from .ships import ships
from .signs import signs
from .stonework import stonework
from .technologies import technologies
from .tokens import bits, icons

CANVASES = {
    ("light", "archer", "heavy"): (240, 240),
    ("knight", "king", "horse"): (380, 320),
    ("catapult", "bombard"): (320, 260),
    ("trebuchet",): (380, 400),
    ("galley", "merchant"): (520, 420),
    ("tower", "castle", "fortress"): (420, 600),
    ("banner", "white-flag"): (200, 400),
}


def all_sprites() -> dict[str, str]:
    sizes = {name: size for names, size in CANVASES.items() for name in names}
    banners = flags()
    sprites = {}
    for name, actions in (infantry() | cavalry() | engines() | ships() | stonework() | banners).items():
        place = document if name in banners else standing
        for action, frames in actions.items():
            sprites |= {
                f"{name}/{action}-{index}.svg": place(*sizes[name], frame) for index, frame in enumerate(frames)
            }
    folders = {
        "bits": bits(),
        "icons": icons() | signs() | module_icons(),
        "shields": shields(),
        "pieces": pieces() | module_pieces(),
        "goods": goods(),
        "technologies": technologies(),
    }
    for folder, pictures in folders.items():
        sprites |= {f"{folder}/{name}.svg": picture for name, picture in pictures.items()}
    return sprites
