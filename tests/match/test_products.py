"""What the matcher says of two shops' titles. All are model-written."""

import pytest

from tantalus.match import Wish


def judged(wish, title):
    return Wish(wish, is_product=True).judge(title)


@pytest.mark.parametrize(
    ("title", "kind"),
    [
        ("Hervidor Brisa HV2400X, 1,7 litros", "it"),
        ("Brisa HV-2600X hervidor de acero 1,7 l", "other"),
        ("Filtro para hervidor Brisa HV-2400X", "accessory"),
        ("Brisa HV-2400X kettle replacement filter", "accessory"),
        ("Tostadora Brisa de acero", "other"),
    ],
)
def test_one_products_title_against_another_shops(title, kind):
    assert Wish("Brisa HV-2400X hervidor de acero 1,7 l", is_product=True).judge(title).kind == kind


@pytest.mark.parametrize(("length", "is_it"), [("3", True), ("10", False)])
def test_another_figure_in_the_same_place_is_another_product(length, is_it):
    wish = Wish("Norda 3 snagless patch cable, blue", is_product=True)
    assert wish.judge(f"Norda {length} snagless patch cable in blue").is_it == is_it


@pytest.mark.parametrize(
    ("wish", "title", "is_it"),
    [
        ("Norda VX-820 pink portable player VX820P", "Norda VX-820/L portable player VX820/L", False),
        ("Norda VX-820 pink portable player VX820P", "Norda VX-820/P portable player", True),
        ("Norda 4-port steel wall file, black", "Norda 6-port steel wall file black", False),
        ("Norda 6-tier incline sorter, clear", "Norda 96600RS 6 tier incline sorter clear", True),
    ],
)
def test_the_ending_of_a_code_and_a_count_tell_two_products_apart(wish, title, is_it):
    assert judged(wish, title).is_it == is_it


@pytest.mark.parametrize(
    ("wish", "title", "reason"),
    [
        ("Norda Pegaso 32 running shoes", "Norda Pegaso 33 running shoes", "It is another model: “33”"),
        ("Norda RX10 II digital camera", "Norda RX10 III digital camera", "It is another model: “III”"),
        ("iPhone XR 256GB white", "Apple iPhone SE", "It is another model: “SE”"),
        ("Norda Z10 128GB black", "Norda Z10+ 128GB black", "It is another model: “plus”"),
        ("Velofone 13 leather case", "Velofone 13 smartphone", "It is another product"),
        ("Norda K7 processor 2.80 GHz", "Norda K7 2.8 GHz processor", "It is the same product"),
        ("Norda Skinfit iPod case, clear", "Norda Skinfit for iPod, clear", "It is the same product"),
    ],
)
def test_a_short_model_counts_and_the_spelling_of_a_number_does_not(wish, title, reason):
    assert judged(wish, title).reason == reason


@pytest.mark.parametrize(
    ("wish", "title", "kind"),
    [
        ("Demo Rally 25 PS5", "Demo Rally 25 Standard Edition PlayStation 5", "it"),
        ("Demo Rally 25 PS5", "Demo Rally 25 PS4", "other"),
        ("Demo Rally 25 PS5", "Demo Rally 25 Xbox Series X", "other"),
        ("Demo Quest Nintendo Switch", "Demo Quest Nintendo Switch 2 Edition", "unsure"),
        ("Nintendo Switch 2", "Demo Kart World Nintendo Switch 2", "other"),
        ("Demo Kart World Nintendo Switch 2", "Consola Nintendo Switch 2 + Demo Kart World", "other"),
        ("Pokémon Scarlet & Violet Elite Trainer Box", "Pokémon Sword & Shield Elite Trainer Box", "other"),
        ("Pokémon: Scarlet & Violet Booster Box", "Pokémon: Scarlet & Violet Demo Rift Booster Box", "unsure"),
        ("Copper kettle", "Kettle", "unsure"),
        ("Demo Quest PS5", "Demo Quest Nightfall PS5", "unsure"),
        ("Demo Quest Returns Nintendo Switch", "Guía oficial Demo Quest Returns", "accessory"),
        ("Norda Suave café en grano 1 kg", "Norda Suave café molido 1 kg", "unsure"),
        ("Auriculares Norda NH-1000X negro", "Norda NH-1000X plata", "unsure"),
        ("Auriculares Norda NH-1000X", "Auriculares Norda NH-1000X reacondicionados", "unsure"),
        ("Freidora de aire Norda CP158-AF", "Papel freidora de aire Norda CP158-AF", "accessory"),
        ("AirPods Pro 2 con estuche de carga", "Estuche de carga para AirPods Pro 2", "accessory"),
        ("Caja de Entrenador Élite Pokémon 151 (Español)", "Caja de Entrenador Élite Pokémon 151 (Inglés)", "unsure"),
        ("Pokémon Escarlata 151 Caja de Entrenador Élite", "Pokémon Escarlata 151 Lote de sobres", "unsure"),
        ('Kindle Paperwhite (16 GB) - pantalla de 7", negro', "Amazon Kindle Paperwhite 16GB 7 pulgadas negro", "it"),
    ],
)
def test_another_version_of_a_product_is_not_taken_for_it(wish, title, kind):
    assert judged(wish, title).kind == kind


@pytest.mark.parametrize(
    ("one", "other", "kind", "reason"),
    [
        ("Velofone 9s 64GB grey", "Velofone 9 64GB grey", "other", "It is another model: “9”"),
        ("Velofone X 64GB grey", "Velofone 11 64GB grey", "other", "It is another model: “11”"),
        ("Velofone 9s 64GB", "Velofone 9s Plus 64GB", "other", "It is another model: “Plus”"),
        ("Norda Trailo 240 GPS watch", "Norda Trailo 240S GPS watch", "other", "It is another model: “240S”"),
        ("Norda Drivo V1 golf balls", "Norda Drivo V1x golf balls", "other", "It is another model: “V1x”"),
        ("Norda NSR 18V-40 Akkuschrauber", "Norda NSB 18V-40 Akkuschrauber", "other", "It is another model: “NSB”"),
        ("Norda Lumo 5D camera", "Norda Lumo 5D Mark II camera", "other", "It is another model: “II”"),
        ("Brisa lager 6x330ml", "Brisa lager 18x330ml", "other", "It is another size: 18x330ml"),
        ("Brisa cola lata 33 cl", "Brisa cola pack 8 latas 33 cl", "unsure", "It is another size: 8"),
        ("Norda Quikpot 4 qt cooker", "Norda Quikpot 9 qt cooker", "other", "It is another size: 9 qt"),
        ("Velofone Z 8GB 128GB", "Velofone Z 8GB 512GB", "other", "It is another size: 512GB"),
        ("Brisa Fizzo 2L", "Brisa Fizzo Mango 2L", "unsure", "It is another version: “Mango”"),
        ("Brisa Nocte 250 g", "Brisa Nocte descafeinado 250 g", "unsure", "It is another version: “descafeinado”"),
        (
            "Zapatillas running hombre Norda Flexo Nimbo 26 negro",
            "Zapatillas running hombre Norda Flexo Cirro 26 negro",
            "unsure",
            "It is another version: “Cirro”",
        ),
        ("Norda NG-545 ink, black", "Norda NG-545XL ink, black", "other", "It is another model: “XL”"),
        ("Brisa Mleko 2% 1L", "Brisa Mleko 3,2% 1L", "other", "It is another size: 3,2%"),
        ("Norda NS305 switch", "Norda NS305P switch", "unsure", "It is another model: “NS305P”"),
        ("Norda N502 Heron mouse", "Norda N502 Lumispeed mouse", "unsure", "It is another version: “Lumispeed”"),
        ("Norda Meso AX3000 Pack de 3", "Norda Meso AX3000 Pack de 2", "other", "It is another size: 2"),
        (
            "Norda Pegaso 16 Men's Running Shoes",
            "Norda Pegaso 16 Women's Running Shoes",
            "unsure",
            "It is another version: “Womens”",
        ),
        (
            "Norda Writo 550 thermal printer",
            "Norda address stickums for Writo 550",
            "accessory",
            "It is something for “550”, not the thing itself",
        ),
        (
            "Norda NF400EU freidora doble cesta",
            "Molde silicona Norda NF400EU",
            "accessory",
            "It is an accessory or a part: “Molde”",
        ),
        ("Norda L10s", "Norda L10s Ultra", "other", "It is another model: “Ultra”"),
        ("Norda RTX4070 Ventos", "Norda RTX4070 Ti Ventos", "other", "It is another model: “Ti”"),
        ("AMD Ryzen 5 5600", "AMD Ryzen 5 5600X", "other", "It is another model: “5600X”"),
        ("Norda Plugo P100", "Norda Plugo P100 4-pack", "unsure", "It is another size: 4-pack"),
        ("Brisa leche 1L", "Brisa leche sin lactosa 1L", "unsure", "It is another version: “lactosa”"),
        ("Norda NL-2350DW printer", "Toner Norda NL-2350DW", "accessory", "It is an accessory or a part: “Toner”"),
        ("Norda V8", "Norda V8 Akku", "accessory", "It is an accessory or a part: “Akku”"),
        ("Norda Deck OLED 512GB", "Norda Deck LCD 512 GB", "unsure", "It is another version: “LCD”"),
        ("Norda Pegaso 12 hombre", "Norda Pegaso 12 mujer", "unsure", "It is another version: “mujer”"),
        ("Velofone Zeta 4G 128GB", "Velofone Zeta 5G 128GB", "unsure", "It is another version: “5G”"),
        (
            "Norda Flexo snagless network cable Cat5",
            "Norda Flexo snagless network cable Cat7",
            "unsure",
            "It is another version: “Cat7”",
        ),
        ("Brisa Eau de Toilette 50ml", "Brisa Eau de Parfum 50ml", "unsure", "It is another version: “Eau de Parfum”"),
        ("Norda NX50 + 18-45mm kit", "Norda NX50 body only", "unsure", "It is another version: “body only”"),
        ("Taladro ND482 con batería", "Taladro ND482 sin batería", "unsure", "It is another version: “batería”"),
        (
            "Bloko 7537 Nave Estelar",
            "Hornacina para Bloko 7537 Nave Estelar",
            "accessory",
            "It is something for “Bloko”, not the thing itself",
        ),
    ],
)
def test_a_plain_difference_outweighs_any_likeness_both_ways_round(one, other, kind, reason):
    verdict = judged(one, other)
    assert (verdict.kind, verdict.reason) == (kind, reason)
    assert not judged(other, one).is_it


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Kindle Paperlight", "Amazon Kindle Paperlight"),
        ("Brisa cola 8 x 33 cl", "Refresco Brisa cola pack 8 latas de 330 ml"),
        ("Norda N185 Wireless Mouse", "Norda N185 Optical Mouse"),
        ("Norda N-91W", "Reloj Norda N-91W-1YER"),
        ("Norda NX60V camera", "Norda NX60VB camera black"),
        ("Norda NEB111 battery", "Batería para Norda NEB111"),
        ("PS5 Slim 1TB", "Sony PlayStation 5 Slim 1TB"),
        ("Norda Trailo 55", "Zegarek do biegania Norda Trailo 55"),
        ("Velofone Z5 8GB RAM", "Velofone Z5 8GB 128GB"),
        ("Brisa WGG244Z0ES lavadora 9 kg", "Brisa WGG244Z0ES lavadora, peso 72 kg"),
        ("Pokémon TCG: Demo Rift Elite Trainer Box", "Pokemon Scarlet & Violet—Demo Rift Elite Trainer Box"),
        ("Brisa Minis 5x20g", "Brisa Minis 5 x 20 g 100g"),
        ("Brisa Fizzo Raspberry 500ml", "Brisa Fizzo Raspb 500ml"),
        ("Norda DataRover 64GB", "Norda Data Rover 64 GB"),
        ("Velofone Note7 64GB", "Velofone Note 7 64 GB"),
        ("Velofone Z5 128GB", "Velofone Z5 6GB 128GB"),
        ("Brisa Nocte 345 g", "Café Brisa Nocte 345g"),
        ("Norda Xeno 2140 3.1 GHz processor", "Norda Xeno 2140 3.1 GHz 8 MB cache socket"),
        ("LEGO 70001 Coche de carreras", "LEGO 70001 Coche de carreras de juguete"),
        ("Norda NB2734 recortador", "Barbero - Norda NB2734, Cuchilla doble, 60 min"),
    ],
)
def test_another_wording_is_the_same_product_both_ways_round(one, other):
    assert (judged(one, other).kind, judged(other, one).kind) == ("it", "it")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Norda 1080p smart TV", "Brisa 1080p smart TV"),
        ("Norda 50inch HDR TV", "Brisa B50U7 50inch HDR TV"),
        ("Norda Duo 7-in-1 cooker", "Brisa Trio 7-in-1 cooker"),
        ("Norda CR2032", "Brisa CR2032"),
        ("Brisa 500g Cornflakes", "Brisa 500g Choco Puffs"),
    ],
)
def test_a_common_figure_is_no_model_code(one, other):
    assert not judged(one, other).is_it


@pytest.mark.parametrize("title", ["128GB", "15", "Apple 128GB", "128GB negro", "Smart 5G"])
def test_a_title_that_names_no_product_is_none(title):
    assert not judged("Apple Velofone 15 Smart 5G 128GB negro", title).is_it
