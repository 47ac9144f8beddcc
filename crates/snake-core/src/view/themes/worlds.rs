//! The themes of the campaign's worlds.

use super::{MEADOW, Material, Rgb, Theme, rgbs};

/// Sand between walls of baked clay.
pub(super) static DUNES: Theme = Theme {
    name: "dunes",
    material: Material::Sand,
    backdrop: Rgb(0x4f2d1a),
    ink: Rgb(0xfff1d6),
    wall: Rgb(0xb5703c),
    panel: Rgb(0xfff6e3),
    panel_ink: Rgb(0x4a2a16),
    accent: Rgb(0x0b7268),
    alarm: Rgb(0xc8261c),
    field: rgbs([0xf3d89c, 0xeed090]),
    head: Rgb(0x0a6e66),
    bodies: rgbs([0x0d8a80, 0x202aa7, 0x8a3fd0, 0xf1771b, 0x396f03, 0x3b2a20, 0x6fb7ff]),
    fruits: rgbs([0xd8480a, 0xd81e28, 0x9c1238, 0xe0246c, 0x8e1a86, 0xb8300c]),
    bonus: Rgb(0xff9500),
    poison: Rgb(0x3b1f4f),
    portals: rgbs([0x6a28e0, 0x0a6fb0, 0xd01c7c, 0x1f7a34]),
    ..MEADOW
};

/// Shallow water between reefs.
pub(super) static LAGOON: Theme = Theme {
    name: "lagoon",
    material: Material::Water,
    backdrop: Rgb(0x0b3550),
    ink: Rgb(0xe6fbff),
    wall: Rgb(0x1c7396),
    panel: Rgb(0xf3fdff),
    panel_ink: Rgb(0x0e3a52),
    accent: Rgb(0x0a6aa8),
    alarm: Rgb(0xd62f2f),
    field: rgbs([0x8fe3e0, 0x86dcdb]),
    head: Rgb(0x3a22a8),
    bodies: rgbs([0x4b32c8, 0xeb7619, 0x009c7d, 0xc352c6, 0x12324a, 0x7a4a24, 0xffffff]),
    fruits: rgbs([0xf2600a, 0xe02a20, 0xa8123c, 0xee2b6c, 0xb01878, 0xd0400c]),
    bonus: Rgb(0xffe033),
    poison: Rgb(0x3b1f4f),
    portals: rgbs([0x7b2ff0, 0xf0561c, 0x0a4fa0, 0xd01c7c]),
    ..MEADOW
};

/// Snow between blocks of ice.
pub(super) static GLACIER: Theme = Theme {
    name: "glacier",
    material: Material::Ice,
    backdrop: Rgb(0x1f3557),
    ink: Rgb(0xeef6ff),
    wall: Rgb(0x6fa3d8),
    panel: Rgb(0xffffff),
    panel_ink: Rgb(0x1f3557),
    accent: Rgb(0x2a5fd0),
    alarm: Rgb(0xd62f2f),
    field: rgbs([0xeef6fd, 0xe3eefa]),
    head: Rgb(0x0a6e4e),
    bodies: rgbs([0x0f8a62, 0x1f2eb8, 0xf48119, 0x9a48db, 0x22304a, 0x7f4f14, 0x23bbde]),
    fruits: rgbs([0xf26a0f, 0xe02a20, 0x9c1238, 0xee2b6c, 0xa01a86, 0xc2410c]),
    bonus: Rgb(0xffb800),
    poison: Rgb(0x3b1f4f),
    portals: rgbs([0x7b2ff0, 0xf0561c, 0x0a7fb8, 0xd01c7c]),
    ..MEADOW
};

/// Flagstones by torchlight.
pub(super) static TEMPLE: Theme = Theme {
    name: "temple",
    material: Material::Stone,
    backdrop: Rgb(0x17141f),
    ink: Rgb(0xf2e8d0),
    wall: Rgb(0x8a7650),
    panel: Rgb(0x2b2538),
    panel_ink: Rgb(0xf2e8d0),
    accent: Rgb(0xf2c14e),
    alarm: Rgb(0xff8a70),
    field: rgbs([0x37324a, 0x322d44]),
    head: Rgb(0x7cf0b4),
    bodies: rgbs([0x3ed598, 0x5595ee, 0xe9c903, 0xc2b0ff, 0xfdfaf9, 0xf28b2e, 0xb0ff90]),
    fruits: rgbs([0xff8a3c, 0xff5252, 0xff6f91, 0xff7ac0, 0xff5fd2, 0xffa070]),
    bonus: Rgb(0xffe14d),
    poison: Rgb(0x9be014),
    portals: rgbs([0xb06cff, 0xff9440, 0x18dcd0, 0xff6cc0]),
    ..MEADOW
};

/// Cooled rock between streams of lava.
pub(super) static EMBER: Theme = Theme {
    name: "ember",
    material: Material::Lava,
    backdrop: Rgb(0x140a09),
    ink: Rgb(0xffe9dc),
    wall: Rgb(0xc2410c),
    panel: Rgb(0x2e1a16),
    panel_ink: Rgb(0xffe9dc),
    accent: Rgb(0xffa53d),
    alarm: Rgb(0xff8f8f),
    field: rgbs([0x2e2120, 0x291c1b]),
    head: Rgb(0x8fe4ff),
    bodies: rgbs([0x3cc4f5, 0x56fb9c, 0xa97af3, 0xf5f5f5, 0xe565af, 0x585edc, 0xc5b2a1]),
    fruits: rgbs([0xffd93b, 0xffe14d, 0xf2f06a, 0xffc94d, 0xfff08a, 0xd9f04a]),
    bonus: Rgb(0xffffff),
    poison: Rgb(0x9be014),
    portals: rgbs([0xb06cff, 0x52e07a, 0x18dcd0, 0xff6cc0]),
    ..MEADOW
};

/// Tubes of light on a dark grid.
pub(super) static NEON: Theme = Theme {
    name: "neon",
    material: Material::Light,
    backdrop: Rgb(0x07041a),
    ink: Rgb(0xece6ff),
    wall: Rgb(0x8a3cff),
    panel: Rgb(0x1a1140),
    panel_ink: Rgb(0xece6ff),
    accent: Rgb(0x2ee6d6),
    alarm: Rgb(0xff7a9c),
    field: rgbs([0x120a30, 0x120a30]),
    head: Rgb(0xb0fff6),
    bodies: rgbs([0x2ee6d6, 0xfbd505, 0x6192ff, 0xb0ffa4, 0xfefbfe, 0xff9440, 0xa276bc]),
    fruits: rgbs([0xff5c7a, 0xff3d8b, 0xff4fd8, 0xff6fb0, 0xff3df0, 0xff4d5e]),
    bonus: Rgb(0xffe14d),
    poison: Rgb(0x9be014),
    portals: rgbs([0xff9440, 0x5c8dff, 0x7dff5c, 0xff6cc0]),
    ..MEADOW
};
