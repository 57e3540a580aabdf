"""The tables that both adapters are tried at."""

CUSTOM = {
    "roast": {
        "long_night": True,
        "sticks": 3,
        "packs": 1,
        "cards.spark": {
            "name": "Spark, (hot)=1",
            "per_pack": 4,
            "effects": {"heat": 1, "steal": 1},
        },
    },
    "roof": {"card_values": [1, 2, 2, 9], "tiles_per_symbol": 2, "cross_gaps": True},
}

TABLES = [
    ("roast", 2, None),
    ("roast", 8, None),
    ("roast", 3, CUSTOM["roast"]),
    ("roast", 3, {"preset": "campout", "packs": 1, "bears_demand": {"gram": 2, "mallow": 1}}),
    ("roof", 2, None),
    ("roof", 5, CUSTOM["roof"]),
]
