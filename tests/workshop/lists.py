"""Card lists as other programs save them."""

from io import BytesIO

import openpyxl

# By encoding, each card's name and flavour.
IN_ENCODINGS = {
    "Windows-1250": {"Szop": "Nigdy go tu nie było.", "Żółw": "Nie dziś, dziękuję."},
    "Windows-1251": {"Енот": "Его здесь не было.", "Зонтик": "Не сегодня, спасибо."},
    "Windows-1252": {"Piñata": "¿Quién puso ese tronco ahí?", "Vaskebjørn": "Han var aldri her."},
    "Windows-1253": {"Ρακούν": "Δεν ήταν ποτέ εδώ.", "Ομπρέλα": "Άλλη φορά, ευχαριστώ."},
    "SHIFT_JIS": {"たぬき": "ここにはいなかった。", "かさ": "今日は結構です。"},
    "MacRoman": {"Crème brûlée": "Déjà vu.", "Parapluie": "Pas aujourd’hui, merci."},
}


def saved_in(encoding):
    rows = [f"{name};3;steal 1;{flavour}" for name, flavour in IN_ENCODINGS[encoding].items()]
    return "\r\n".join(["Name;Count;Effects;Flavour", *rows, ""]).encode(encoding)


def workbook(**sheets):
    book, file = openpyxl.Workbook(), BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()
