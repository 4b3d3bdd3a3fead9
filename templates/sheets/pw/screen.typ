// The GM screen. It is printed like a rollformulär, and so has that entry point.

#import "../paper.typ": faint, hairline, ink

#import "rollformular.typ": accent

#let figures(rows) = table(
  columns: (1fr, ..(auto,) * (rows.first().len() - 1)),
  align: (x, y) => if x == 0 { left } else { right },
  inset: (x: 0.9mm, y: 0.75mm),
  stroke: (x, y) => (bottom: hairline),
  fill: (x, y) => if y == 0 { luma(236) },
  ..rows.first().map(cell => text(weight: "semibold", cell)),
  ..rows.slice(1).flatten(),
)

#let rollformular(paper, live) = {
  set text(9.1pt, font: "Libertinus Serif", fill: ink)
  set par(leading: 0.42em, spacing: 0.5em)
  page(
    paper: "a4",
    flipped: true,
    margin: (x: 9mm, top: 9mm, bottom: 11mm),
    footer: text(7pt, fill: faint, paper.credit),
    footer-descent: 2.5mm,
    {
      text(13pt, fill: accent, weight: "bold", tracking: 2pt, "PARALLEL WORLDS")
      h(1fr)
      text(11pt, fill: faint, style: "italic", paper.title)
      block(above: 1.6mm, below: 2.4mm, line(length: 100%, stroke: 1.1pt + accent))
      columns(4, gutter: 4.5mm, for rule in paper.rules {
        block(breakable: false, above: 2.5mm, {
          text(fill: accent, weight: "bold", smallcaps(rule.title))
          [ ]
          text(6pt, fill: faint, rule.number)
          h(1.2mm)
          rule.text
          for rows in rule.tables { block(above: 1.2mm, figures(rows)) }
        })
      })
    },
  )
}
