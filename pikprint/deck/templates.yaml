# The ready templates. A deck names one as `template: plain`, or copies its lines to change them.
format: 1

plain:
  front:
    - {picture: "{image}", at: [10%, 9%, 80%, 48%], radius: 2, if: text}
    - {picture: "{image}", at: [10%, 9%, 80%, 61%], radius: 2, unless: text}
    - {text: "{number} {title}", at: [8%, 59%, 84%, 15%], size: 26pt, bold: true, if: [image, text]}
    - {text: "{number} {title}", at: [8%, 73%, 84%, 19%], size: 28pt, bold: true, if: image, unless: text}
    - {text: "{text}", at: [9%, 75%, 82%, 18%], size: 12pt, valign: top, if: image}
    - {text: "{number} {title}", at: [9%, 10%, 82%, 40%], size: 36pt, bold: true, valign: bottom, if: text, unless: image}
    - {text: "{text}", at: [9%, 54%, 82%, 38%], size: 14pt, valign: top, unless: image}
    - {text: "{number} {title}", at: [9%, 18%, 82%, 64%], size: 44pt, bold: true, unless: [image, text]}
  back:
    - {picture: "{back_image}", at: [10%, 9%, 80%, 45%], radius: 2}
    - {text: "{back}", at: [10%, 55%, 80%, 16%], size: 26pt, bold: true, if: back_image}
    - {text: "{back_text}", at: [10%, 71%, 80%, 16%], size: 12pt, valign: top, if: back_image}
    - {text: "{back}", at: [10%, 12%, 80%, 38%], size: 30pt, bold: true, valign: bottom, if: back_text, unless: back_image}
    - {text: "{back_text}", at: [10%, 54%, 80%, 33%], size: 14pt, valign: top, unless: back_image}
    - {text: "{back}", at: [10%, 18%, 80%, 64%], size: 32pt, bold: true, unless: [back_image, back_text]}

banner:
  front:
    - {shape: box, at: [0, 0, 100%, 25%], colour: "{colour}", if: image}
    - {shape: box, at: [0, 0, 100%, 25%], colour: "{colour}", if: text, unless: image}
    - {text: "{number} {title}", at: [8%, 5%, 84%, 18%], size: 24pt, bold: true, if: image}
    - {text: "{number} {title}", at: [8%, 5%, 84%, 18%], size: 24pt, bold: true, if: text, unless: image}
    - {picture: "{image}", at: [8%, 30%, 84%, 41%], radius: 2, if: text}
    - {picture: "{image}", at: [8%, 31%, 84%, 62%], radius: 2, unless: text}
    - {text: "{text}", at: [9%, 73%, 82%, 20%], size: 12pt, if: image}
    - {text: "{text}", at: [9%, 30%, 82%, 62%], size: 16pt, unless: image}
    # With nothing to go under it, the banner crosses the middle.
    - {shape: box, at: [0, 28%, 100%, 44%], colour: "{colour}", unless: [image, text]}
    - {text: "{number} {title}", at: [8%, 32%, 84%, 36%], size: 36pt, bold: true, unless: [image, text]}
  back:
    - {shape: box, at: [0, 0, 100%, 25%], colour: "{colour}"}
    - {text: "{number} {title}", at: [9%, 7%, 82%, 15%], size: 14pt}
    - {picture: "{back_image}", at: [10%, 29%, 80%, 28%], radius: 2, if: back_text}
    - {picture: "{back_image}", at: [10%, 29%, 80%, 41%], radius: 2, unless: back_text}
    - {text: "{back}", at: [10%, 58%, 80%, 13%], size: 22pt, bold: true, if: [back_image, back_text]}
    - {text: "{back}", at: [10%, 72%, 80%, 15%], size: 22pt, bold: true, if: back_image, unless: back_text}
    - {text: "{back_text}", at: [10%, 71%, 80%, 16%], size: 12pt, valign: top, if: back_image}
    - {text: "{back}", at: [10%, 30%, 80%, 28%], size: 26pt, bold: true, valign: bottom, if: back_text, unless: back_image}
    - {text: "{back_text}", at: [10%, 61%, 80%, 26%], size: 13pt, valign: top, unless: back_image}
    - {text: "{back}", at: [10%, 34%, 80%, 52%], size: 30pt, bold: true, unless: [back_image, back_text]}

photo:
  front:
    - {shape: box, colour: "{colour}", unless: image}
    - {picture: "{image}", fit: fill}
    - {shape: box, at: [8%, 78%, 84%, 15%], colour: white, radius: 3, if: [image, title], unless: text}
    - {text: "{title}", at: [12%, 79%, 76%, 13%], size: 22pt, bold: true, if: image, unless: text}
    - {shape: box, at: [8%, 67%, 84%, 26%], colour: white, radius: 3, if: [image, text]}
    - {text: "{title}", at: [12%, 68.5%, 76%, 10.5%], size: 20pt, bold: true, if: [image, text]}
    - {text: "{text}", at: [11%, 79%, 78%, 13%], size: 10.5pt, if: [image, title]}
    - {text: "{text}", at: [11%, 69%, 78%, 22%], size: 13pt, if: image, unless: title}
    # With no picture, the words take its place.
    - {shape: box, at: [8%, 25%, 84%, 50%], colour: white, radius: 3, unless: image}
    - {text: "{title}", at: [12%, 29%, 76%, 42%], size: 34pt, bold: true, unless: [image, text]}
    - {text: "{title}", at: [12%, 28%, 76%, 20%], size: 26pt, bold: true, valign: bottom, if: text, unless: image}
    - {text: "{text}", at: [12%, 51%, 76%, 22%], size: 13pt, valign: top, if: title, unless: image}
    - {text: "{text}", at: [12%, 29%, 76%, 42%], size: 16pt, unless: [image, title]}
    - {shape: box, at: [8%, 6%, 22%, 14%], colour: white, radius: 3, if: number}
    - {text: "{number}", at: [9%, 6%, 20%, 14%], size: 26pt, bold: true}
  back:
    - {picture: "{back_image}", at: [10%, 9%, 80%, 45%], radius: 2}
    - {text: "{back}", at: [10%, 55%, 80%, 16%], size: 26pt, bold: true, if: back_image}
    - {text: "{back_text}", at: [10%, 71%, 80%, 16%], size: 12pt, valign: top, if: back_image}
    - {text: "{back}", at: [10%, 12%, 80%, 38%], size: 30pt, bold: true, valign: bottom, if: back_text, unless: back_image}
    - {text: "{back_text}", at: [10%, 54%, 80%, 33%], size: 14pt, valign: top, unless: back_image}
    - {text: "{back}", at: [10%, 18%, 80%, 64%], size: 32pt, bold: true, unless: [back_image, back_text]}

notes:
  front:
    - {text: "{number} {title}", at: [8%, 7%, 84%, 18%], size: 22pt, bold: true, align: start, valign: bottom}
    - {shape: line, at: [8%, 27%, 84%, 0], colour: "{colour}", line: 1}
    - {text: "{text}", at: [8%, 31%, 84%, 61%], size: 13pt, align: start, valign: top, unless: image}
    - {text: "{text}", at: [8%, 31%, 84%, 20%], size: 13pt, align: start, valign: top, if: image}
    - {picture: "{image}", at: [8%, 52%, 84%, 41%], radius: 2, if: text}
    - {picture: "{image}", at: [8%, 32%, 84%, 61%], radius: 2, unless: text}
    # Lines to write on, where the card has no notes yet.
    - {shape: line, at: [8%, 43%, 84%, 0], colour: "{colour}", unless: [image, text]}
    - {shape: line, at: [8%, 58%, 84%, 0], colour: "{colour}", unless: [image, text]}
    - {shape: line, at: [8%, 73%, 84%, 0], colour: "{colour}", unless: [image, text]}
    - {shape: line, at: [8%, 88%, 84%, 0], colour: "{colour}", unless: [image, text]}
  back:
    - {text: "{back}", at: [10%, 8%, 80%, 17%], size: 20pt, bold: true, align: start, valign: bottom, if: back_text}
    - {text: "{back}", at: [10%, 8%, 80%, 17%], size: 20pt, bold: true, align: start, valign: bottom, if: back_image, unless: back_text}
    - {text: "{back}", at: [10%, 16%, 80%, 70%], size: 22pt, bold: true, align: start, valign: top, unless: [back_image, back_text]}
    - {shape: line, at: [10%, 27%, 80%, 0], colour: "{colour}", line: 1, if: back_text}
    - {shape: line, at: [10%, 27%, 80%, 0], colour: "{colour}", line: 1, if: back_image, unless: back_text}
    - {text: "{back_text}", at: [10%, 31%, 80%, 55%], size: 13pt, align: start, valign: top, unless: back_image}
    - {text: "{back_text}", at: [10%, 31%, 80%, 20%], size: 12pt, align: start, valign: top, if: back_image}
    - {picture: "{back_image}", at: [10%, 53%, 80%, 34%], radius: 2, if: back_text}
    - {picture: "{back_image}", at: [10%, 32%, 80%, 55%], radius: 2, unless: back_text}
