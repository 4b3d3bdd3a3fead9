// A card as a handout. `paper` comes from cards/handouts.py, and its body is a tree of Markdown
// nodes, in which users' text is only ever a string.

#import "../sheets/paper.typ": ink, faint, hairline

// Typst lets a word that is wider than its line stick out.
#let breakable(words) = words.replace(regex("\S{40,}"), word => word.text.clusters().join("\u{200b}"))

#let drawn(node) = {
  let kind = node.type
  let parts = if kind == "table" { () } else { node.children.map(drawn) }
  let body = if parts == () { breakable(node.text) } else { parts.join() }
  if kind in ("softbreak", "hardbreak") { linebreak() }
  else if kind == "paragraph" { parbreak() + body + parbreak() }
  else if kind == "heading" { heading(level: 2, body) }
  else if kind == "em" { emph(body) }
  else if kind == "strong" { strong(body) }
  else if kind == "s" { strike(body) }
  else if kind == "code_inline" { raw(body) }
  else if kind == "fence" { raw(body.trim(), block: true) }
  else if kind == "bullet_list" { list(..parts) }
  else if kind == "ordered_list" { enum(start: if node.start == none { 1 } else { node.start }, ..parts) }
  else if kind == "blockquote" { pad(x: 8mm, emph(body)) }
  else if kind == "hr" { align(center, line(length: 25%, stroke: hairline)) }
  else if kind == "table" {
    let rows = node.children.map(part => part.children).flatten()
    let cells = rows.map(row => row.children.map(drawn)).flatten()
    table(columns: rows.first().children.len(), stroke: hairline, ..cells)
  }
  else if kind == "th" { strong(body) }
  else { body }
}

// The name by which sheets/printing.py calls every template.
#let rollformular(paper, live) = {
  let picture = paper.picture
  let wide = picture != none and picture.ratio < 0.9 and paper.body == ()
  set page(paper: "a4", margin: if wide { 15mm } else { (x: 25mm, y: 22mm) }, flipped: wide)
  // A note or a telegram is set large, in a frame to cut along.
  let slip = picture == none and paper.short
  set text(if slip { 16pt } else { 13pt }, fill: ink)
  set par(leading: 0.7em, spacing: 1.2em)
  show heading: set text(size: if slip { 17pt } else { 14pt })
  show: body => if slip { block(width: 100%, inset: 14mm, stroke: hairline, body) } else { body }
  align(center, {
    text(24pt, weight: "semibold", breakable(paper.title))
    v(-3mm)
    line(length: 30mm, stroke: 0.7pt + faint)
  })
  if picture != none {
    let (across, down) = if wide { (267mm, 155mm) } else { (160mm, if paper.body == () { 215mm } else { 140mm }) }
    let width = calc.min(across, down / picture.ratio)
    align(center, image(bytes(picture.svg), format: "svg", width: width))
  }
  v(2mm)
  paper.body.map(drawn).join()
}
