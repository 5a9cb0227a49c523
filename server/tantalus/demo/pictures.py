"""The pictures of the demo's products."""

from tantalus.demo.drawing import Pen

INK = "#2f3440"


def kettle(pen: Pen) -> None:
    pen.box("#fbeee2", 0, 0, 100, 100)
    pen.arch(INK, 28, 17, 68, 73, width=4.5)
    pen.shape("#b45f2e", 68, 58, 82, 38, 89, 38, 75, 72)
    pen.oval(INK, 44, 29, 52, 37)
    pen.oval("#d27a42", 19, 36, 77, 92)
    pen.oval("#f0b388", 27, 49, 34, 66)
    pen.box("#a95527", 35, 35, 61, 41, radius=3)
    pen.box("#fbeee2", 0, 78, 100, 100)
    pen.box("#8c4420", 21, 75, 75, 81, radius=3)


def headphones(pen: Pen) -> None:
    pen.box("#e8ecf9", 0, 0, 100, 100)
    pen.arch(INK, 20, 17, 80, 89, width=6)
    for cup, cushion in ((15, 27), (68, 63)):
        pen.box(INK, cushion, 49, cushion + 10, 83, radius=5)
        pen.box("#5468d4", cup, 52, cup + 17, 80, radius=7)


def board_game(pen: Pen) -> None:
    pen.box("#e3f1f4", 0, 0, 100, 100)
    pen.box("#1f3d5c", 17, 15, 83, 85, radius=4)
    pen.shape("#f8dc8a", 50, 33, 83, 22, 83, 44)
    pen.shape("#ffffff", 44, 38, 56, 38, 60, 74, 40, 74)
    pen.shape("#dd5145", 43, 47, 57, 47, 58, 55, 42, 55)
    pen.shape("#dd5145", 41.2, 63, 58.8, 63, 59.6, 70, 40.4, 70)
    pen.box("#f5b731", 45, 29, 55, 38)
    pen.shape("#dd5145", 42, 30, 50, 22, 58, 30)
    pen.box("#3f8fb0", 17, 73, 83, 85, radius=4)


def shirt(pen: Pen) -> None:
    pen.box("#eef3e6", 0, 0, 100, 100)
    pen.shape("#7c9c6b", 40, 19, 60, 19, 76, 26, 88, 47, 76, 53, 70, 43, 70, 83, 30, 83, 30, 43, 24, 53, 12, 47, 24, 26)
    pen.line("#688858", 50, 30, 50, 83, width=4)
    pen.shape("#5a7a4b", 40, 17, 50, 29, 60, 17, 64, 22, 57, 36, 50, 29, 43, 36, 36, 22)
    for top in (41, 54, 67):
        pen.oval("#f7f3e8", 48.5, top, 51.5, top + 3)


def lamp(pen: Pen) -> None:
    pen.box("#fdf4d9", 0, 0, 100, 100)
    pen.shape("#fbe49c", 53, 44, 79, 32, 96, 82, 54, 82)
    pen.line(INK, 34, 79, 22, 48, 54, 24, width=3.5)
    pen.oval("#e0a21b", 18, 44, 26, 52)
    pen.shape("#e0a21b", 50, 22, 62, 16, 81, 32, 52, 46)
    pen.box(INK, 18, 77, 50, 83, radius=3)


def espresso_machine(pen: Pen) -> None:
    pen.box("#fae9e6", 0, 0, 100, 100)
    pen.box("#a5342c", 27, 30, 73, 80)
    pen.box("#d64a3e", 22, 16, 78, 42, radius=7)
    pen.oval("#ffffff", 43, 22, 57, 36)
    pen.line(INK, 50, 29, 54, 25, width=1.5)
    pen.box("#c9ccd3", 40, 42, 60, 51, radius=2)
    pen.box(INK, 58, 44, 86, 49, radius=2.5)
    pen.box("#ffffff", 41, 62, 59, 78, radius=5)
    pen.box(INK, 22, 76, 78, 84, radius=3)


def backpack(pen: Pen) -> None:
    pen.box("#e2f2ef", 0, 0, 100, 100)
    pen.arch(INK, 40, 12, 60, 36, width=3)
    pen.box("#1f6f68", 19, 54, 81, 78, radius=5)
    pen.box("#2c9187", 26, 22, 74, 85, radius=14)
    pen.box("#1f6f68", 26, 22, 74, 50, radius=12)
    pen.box("#63b8ae", 35, 62, 65, 79, radius=4)
    for left in (37, 59):
        pen.box("#e8b04a", left, 40, left + 4, 56, radius=1.5)


def camera(pen: Pen) -> None:
    pen.box("#f0eaf7", 0, 0, 100, 100)
    pen.box("#b7bac4", 22, 24, 36, 34, radius=2)
    pen.box(INK, 13, 30, 87, 76, radius=7)
    pen.box("#c9ccd3", 13, 29, 87, 44, radius=5)
    pen.box("#f5b731", 72, 33, 81, 39, radius=1.5)
    for colour, radius in (("#e9eaee", 19), ("#1b1e26", 15), ("#6a56b8", 9)):
        pen.oval(colour, 50 - radius, 54 - radius, 50 + radius, 54 + radius)
    pen.oval("#ffffff", 44, 48, 49, 53)


def lens(pen: Pen) -> None:
    pen.box("#e6eef7", 0, 0, 100, 100)
    for colour, radius in ((INK, 36), ("#c9ccd3", 29), ("#1b1e26", 27), ("#3f5fa8", 18), ("#1b1e26", 8)):
        pen.oval(colour, 50 - radius, 50 - radius, 50 + radius, 50 + radius)
    pen.oval("#ffffff", 38, 38, 45, 45)


def watch(pen: Pen) -> None:
    pen.box("#eceff1", 0, 0, 100, 100)
    pen.box("#9a6238", 38, 10, 62, 90, radius=6)
    pen.box(INK, 72, 46, 78, 54, radius=1.5)
    pen.oval(INK, 26, 26, 74, 74)
    pen.oval("#fffdf7", 30, 30, 70, 70)
    pen.line(INK, 41, 43, 50, 50, 62, 40, width=2.2)


def reader(pen: Pen) -> None:
    pen.box("#e6eef6", 0, 0, 100, 100)
    pen.box(INK, 25, 13, 75, 87, radius=5)
    pen.box("#f7f1e1", 30, 18, 70, 76, radius=1)
    for top, right in ((27, 56), (37, 64), (44, 64), (51, 62), (58, 64), (65, 50)):
        pen.line("#8b8778", 36, top, right, top, width=1.8)
