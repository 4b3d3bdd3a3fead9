// The rollformulär of a game that has none of its own. Its words and figures come from sheets/plain.py.

#import "paper.typ": *

#let head(paper, live) = {
  let (label, name) = paper.name
  let size = if name.clusters().len() > 32 { 10pt } else { 19pt }
  let body = pad(y: 0.5mm, written(name, size: size, weight: "semibold"))
  let top = with-portrait(paper, {
    masthead(paper.game, ink)
    row((1fr,), {
      title(label)
      grid(columns: (0pt, 1fr), align: bottom, stroke: (bottom: hairline), block(height: 9mm), body)
    })
  })
  if live == none { top } else { grid(columns: (1fr, 22mm), column-gutter: gutter, top, qr-code(live)) }
}

#let listed(list) = ledger(
  (1fr, ..(26mm,) * list.head.len()),
  (title(list.title), ..list.head),
  list.rows.map(cells => cells.map(written)),
  spare: calc.max(1, 5 - list.rows.len()),
  height: 5.4mm,
)

#let rollformular(paper, live) = sheet(name: paper.name.last(), credit: paper.credit, {
  head(paper, live)
  for figures in paper.figures.chunks(5) {
    let across = calc.clamp(paper.figures.len(), 3, 5)
    row((1fr,) * across, ..figures.map(((label, value)) => plaque(label, value)))
  }
  house-tracks(paper)
  row((1fr,), ..paper.lists.map(listed), stacked: true)
  for (label, words, lines) in paper.texts {
    row((1fr,), { title(label); ruled(words, lines: lines) }, stacked: true)
  }
  pencil-room()
})
