# The ready templates. A deck names one as `template: plain`, or copies its lines to change them.
format: 1

plain:
  front:
    - {picture: "{image}", at: [10%, 9%, 80%, 50%]}
    - {text: "{number} {title}", at: [8%, 62%, 84%, 18%], size: 30pt, bold: true, if: image}
    - {text: "{number} {title}", at: [8%, 12%, 84%, 62%], size: 48pt, bold: true, unless: image}
    - {text: "{text}", at: [8%, 76%, 84%, 17%], size: 13pt}
  back:
    - {picture: "{back_image}", at: [10%, 9%, 80%, 45%]}
    - {text: "{back}", at: [10%, 55%, 80%, 16%], size: 26pt, bold: true, if: back_image}
    - {text: "{back}", at: [10%, 14%, 80%, 56%], size: 40pt, bold: true, unless: back_image}
    - {text: "{back_text}", at: [10%, 71%, 80%, 16%], size: 13pt}

banner:
  front:
    - {shape: box, at: [0, 0, 100%, 25%], colour: "{colour}"}
    - {text: "{number} {title}", at: [7%, 5%, 86%, 18%], size: 24pt, bold: true}
    - {picture: "{image}", at: [8%, 29%, 84%, 40%]}
    - {text: "{text}", at: [8%, 71%, 84%, 22%], size: 12pt, if: image}
    - {text: "{text}", at: [9%, 30%, 82%, 62%], size: 16pt, unless: image}
  back:
    - {shape: box, at: [0, 0, 100%, 25%], colour: "{colour}"}
    - {text: "{number} {title}", at: [9%, 7%, 82%, 15%], size: 14pt}
    - {picture: "{back_image}", at: [10%, 29%, 80%, 28%]}
    - {text: "{back}", at: [10%, 58%, 80%, 13%], size: 22pt, bold: true, if: back_image}
    - {text: "{back}", at: [10%, 30%, 80%, 40%], size: 30pt, bold: true, unless: back_image}
    - {text: "{back_text}", at: [10%, 71%, 80%, 16%], size: 12pt}

photo:
  front:
    - {shape: box, colour: "{colour}", unless: image}
    - {picture: "{image}", fit: fill}
    - {shape: box, at: [8%, 74%, 84%, 19%], colour: white, radius: 3, if: title}
    - {text: "{title}", at: [11%, 75%, 78%, 17%], size: 24pt, bold: true}
    - {shape: box, at: [8%, 6%, 22%, 14%], colour: white, radius: 3, if: number}
    - {text: "{number}", at: [9%, 6%, 20%, 14%], size: 26pt, bold: true}
    - {shape: box, at: [8%, 54%, 84%, 18%], colour: white, radius: 3, if: text}
    - {text: "{text}", at: [11%, 55%, 78%, 16%], size: 11pt}
  back:
    - {picture: "{back_image}", at: [10%, 9%, 80%, 45%]}
    - {text: "{back}", at: [10%, 55%, 80%, 16%], size: 26pt, bold: true, if: back_image}
    - {text: "{back}", at: [10%, 14%, 80%, 56%], size: 36pt, bold: true, unless: back_image}
    - {text: "{back_text}", at: [10%, 71%, 80%, 16%], size: 13pt}

notes:
  front:
    - {text: "{number} {title}", at: [8%, 7%, 84%, 18%], size: 22pt, bold: true, align: start, valign: bottom}
    - {shape: line, at: [8%, 27%, 84%, 0], colour: "{colour}", line: 1}
    - {text: "{text}", at: [8%, 31%, 84%, 61%], size: 13pt, align: start, valign: top, unless: image}
    - {text: "{text}", at: [8%, 31%, 84%, 22%], size: 13pt, align: start, valign: top, if: image}
    - {picture: "{image}", at: [8%, 55%, 84%, 37%]}
  back:
    - {text: "{back}", at: [10%, 10%, 80%, 38%], size: 18pt, bold: true, align: start, valign: top}
    - {text: "{back_text}", at: [10%, 50%, 80%, 36%], size: 12pt, align: start, valign: top, unless: back_image}
    - {text: "{back_text}", at: [10%, 49%, 80%, 13%], size: 12pt, align: start, valign: top, if: back_image}
    - {picture: "{back_image}", at: [10%, 63%, 80%, 24%]}
