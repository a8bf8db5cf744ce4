"""A picture over a cell, in it or named by it lands on its row's card."""

import io
import zipfile

import openpyxl.drawing.image
import pytest
import xlsxwriter
from paper import near, printed, refusal
from PIL import Image
from workbooks import edited, ods, read, refused, saved, workbook, xlsx, zipped

from pikprint.kit.tables import read_table

COLOURS = {"red": (255, 0, 0), "lime": (0, 255, 0), "blue": (0, 0, 255)}


def png(colour, size=(60, 60)):
    Image.new("RGB", size, colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def with_parts(data, parts):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return zipped({name: archive.read(name) for name in archive.namelist()} | parts)


def excel(headings, put):
    """As Excel writes it, with a word in each of three tall rows."""
    book = xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True})
    sheet = book.add_worksheet()
    sheet.write_row(0, 0, headings)
    for row, colour in enumerate(COLOURS, 1):
        sheet.set_row_pixels(row, 64)
        sheet.write(row, 0, colour)
        put(sheet, row, {"image_data": io.BytesIO(png(colour))})
    book.close()
    return file.getvalue()


def placed(sheet, row, picture):
    sheet.embed_image(row, 1, "a.png", picture)


def over(sheet, row, picture):
    sheet.insert_image(row, 1, "a.png", picture | {"x_offset": 2, "y_offset": 2})


def dragged(sheet, row, picture):
    """It starts in the row above and the column before."""
    sheet.insert_image(row, 1, "a.png", picture | {"x_offset": -9, "y_offset": -9})


def pictures(result, key="image"):
    return [result.files[card[key]] for card in result.cards]


@pytest.mark.parametrize("put", [placed, over, dragged])
@pytest.mark.parametrize(
    ("heading", "key"),
    [("Picture", "image"), ("Clip art", "image"), (None, "image"), ("Back", "back_image")],
)
def test_excel(put, heading, key):
    result = read(excel(["Word", heading], put), "a.xlsx", is_deck=True)
    assert result.titles == list(COLOURS) and result.quiet and not result.unmapped
    assert pictures(result, key) == list(map(png, COLOURS))


def test_large_pictures_anchored_to_one_cell_with_a_logo_and_a_hidden_row(write):
    made = workbook([["Colours"], [], ["Front", "Back"], ["red"], ["lime"], [], ["blue"]])
    for colour, cell in (("black", "D1"), ("red", "B4"), ("lime", "B5"), ("blue", "A6")):
        picture = openpyxl.drawing.image.Image(io.BytesIO(png(colour, (300, 300))))
        made.active.add_image(picture, cell)
    made.active.row_dimensions[4].hidden = True
    made.active["B6"], made.active["B7"] = "sky", "sea"
    paper = printed(write(saved(made), "a.xlsx"), layout="shop")
    assert [paper.text(page) for page in range(6)] == ["lime", "", "", "sky", "blue", "sea"]
    assert [paper.picture(page).getpixel((138, 188)) for page in (1, 2)] == [
        (0, 255, 0),
        (0, 0, 255),
    ]


def test_a_cropped_and_turned_picture_prints_as_the_sheet_shows_it(write):
    stripes = Image.new("RGB", (90, 60))
    for index, colour in enumerate(COLOURS):
        stripes.paste(colour, (30 * index, 0, 30 * index + 30, 60))
    stripes.save(file := io.BytesIO(), "PNG")
    data = excel(["Word", "Back"], lambda sheet, row, _: over(sheet, row, {"image_data": file}))
    data = edited(data, "<a:stretch>", '<a:srcRect r="33400"/><a:stretch>')
    back = printed(
        write(edited(data, "<a:xfrm>", '<a:xfrm rot="5400000">'), "a.xlsx"), layout="shop"
    ).picture(1)
    assert near(back.getpixel((138, 150)), COLOURS["red"]) and near(
        back.getpixel((138, 226)), COLOURS["lime"]
    )
    assert not any(near(colour, COLOURS["blue"], 40) for _, colour in back.getcolors(10**6))


def test_wps():
    data = xlsx([["Word", "Picture"], ["red", '=_xlfn.DISPIMG("ID_1",1)']])
    parts = {
        "xl/cellimages.xml": '<cellImages xmlns="urn:wps" xmlns:r="urn:r"><cellImage><pic>'
        '<cNvPr name="ID_1"/><blip r:embed="a"/></pic></cellImage></cellImages>',
        "xl/_rels/cellimages.xml.rels": '<a><b Id="a" Target="media/1.png"/></a>',
        "xl/media/1.png": png("red"),
    }
    assert pictures(read(with_parts(data, parts), "a.xlsx")) == [png("red")]


def libreoffice(on_page=False, graphic=""):
    def frame(colour, x, y):
        return (
            f'<draw:frame draw:style-name="g" svg:x="{x}cm" svg:y="{y}cm" svg:width="1.8cm" '
            f'svg:height="1.8cm"><draw:image xmlns:l="urn:l" l:href="Pictures/{colour}.png"/>'
            "</draw:frame>"
        )

    def row(word, picture):
        return (
            f'<table:table-row table:style-name="r"><table:table-cell><text:p>{word}</text:p>'
            f"</table:table-cell><table:table-cell>{picture}</table:table-cell></table:table-row>"
        )

    styles = (
        '<style:style style:name="r"><style:table-row-properties style:row-height="2cm"/>'
        '</style:style><style:style style:name="g">'
        f"<style:graphic-properties {graphic}/></style:style>"
    )
    shapes = "".join(frame(colour, 2.3, 2 * n - 0.2) for n, colour in enumerate(COLOURS, 1))
    rows = "".join(row(colour, "" if on_page else frame(colour, 0, 0.1)) for colour in COLOURS)
    table = f"<table:shapes>{shapes * on_page}</table:shapes>{row('Word', '')}{rows}"
    data = ods(f'<table:table table:name="A">{table}</table:table>', styles)
    return with_parts(data, {f"Pictures/{colour}.png": png(colour) for colour in COLOURS})


@pytest.mark.parametrize("on_page", [False, True])
def test_libreoffice(on_page):
    result = read(libreoffice(on_page), "a.ods")
    assert result.titles == list(COLOURS) and pictures(result) == list(map(png, COLOURS))


def test_what_cannot_be_printed_is_named():
    def shape(sheet, row, _):
        sheet.insert_textbox(row, 1, "△")
        sheet.insert_textbox(row, 5, "A note")

    def twice(sheet, row, picture):
        over(sheet, row, picture)
        over(sheet, row, {"image_data": io.BytesIO(png("black"))})

    linked = xlsx([["Word", "Picture"], ["a", '=_xlfn.IMAGE("a.png")']])
    assert "B2 is not stored in the file" in refused(linked, "a.xlsx")
    assert "B2 gives one side of a card a second" in refused(
        excel(["Word", "Back"], twice), "a.xlsx"
    )
    assert "B2 has a shape or a chart that cannot be printed (also B3, B4)" in refused(
        excel(["Word", "Back"], shape), "a.xlsx"
    )
    cropped = libreoffice(graphic='style:clip="rect(0cm, 1cm, 0cm, 0cm)"')
    assert "B2 is cropped" in refused(cropped, "a.ods")


def test_a_table_has_the_pictures_as_bytes():
    table = read_table("my.xlsx", excel(["Word", "Picture"], placed))
    assert table.cards[1] == {"title": "lime", "image": "my-B3.png", "fields": {"word": "lime"}}
    assert table.files["my-B3.png"] == png("lime") and table.pictures[1] == (1, 1, "my-B3.png")


def test_a_pictures_name_in_a_cell_is_the_picture(write):
    write(png("red"), "cat.png")
    write(png("blue"), "my dog.PNG")
    paper = printed(
        write("Front,Back\ncat.png,my dog.PNG\n.png,Save as a.png\n", "a.csv"), layout="shop"
    )
    assert [paper.picture(page).getpixel((138, 188)) for page in (0, 1)] == [
        (255, 0, 0),
        (0, 0, 255),
    ]
    assert paper.text().strip() == ".png Save as a.png"
    write("Front,Back\ncow.png,a\nowl.png,b\n", "a.csv")
    assert "cell A2 names is not beside the list (also A3)" in refusal(printed, "a.csv")
