title: Rainy Day Mazes
subtitle: 60 puzzles, from easy to hard
author: The Clew Project
paper: 6x9in
seed: shop
heading: Maze {n}  {stars}
no-caption: true
difficulty: rising
ends: top-bottom
cover-color: "#17466b"
back-text: |
  Squares, hexagons, circles, bridges and stairs.
  The mazes get harder as you go, and the answers are at the back.
sections:
  - { text: Copyright 2026. All rights reserved., align: center, text-size: 9pt }
  - heading: How to play
    picture: mouse.svg
    text: |
      Find a way from Start to Finish, and cross no wall.
      The stars tell how hard a maze is. The answers are at the back.
  - chapter: Warming up
    count: 12
    size: 8x10
    grow-to: 14x18
    start-picture: mouse.svg
    finish-picture: cheese.svg
  - { count: 8, size: 12x9, grow-to: 16x12, per-page: 2, ends: left-right }
  - { chapter: Other cells, shape: hex, count: 6, size: 10x14, grow-to: 20x30 }
  - { shape: triangle, count: 6, size: 17x12, grow-to: 35x26 }
  - { chapter: Round and round, shape: polar, count: 6, size: 6, grow-to: 14, ends: center }
  - { chapter: Shapes, mask: ../pictures/cat.png, count: 2, size: 30 }
  - { mask-text: MAZE, count: 2, size: 60, ends: left-right }
  - { rooms: 3, room-size: 3-4, count: 2, size: 18x24 }
  - chapter: Hidden pictures
    text: Colour in the route, and a picture appears.
    align: center
    reveal: ../pictures/cat.png
    count: 1
    size: 40x52
  - { reveal-text: HI, count: 1, size: 32x28 }
  - { chapter: Over and under, weave: 0.8, style: tubes, count: 6, size: 9x13, grow-to: 17x23 }
  - { wrap: x, count: 3, size: 10x14, grow-to: 16x22 }
  - { chapter: Upstairs and down, floors: 2, count: 3, size: 8x9 }
  - { floors: 4, count: 2, size: 6x8 }
  - { heading: Well done!, text: You have finished the book., align: center, after-answers: true }
