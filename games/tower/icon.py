"""Draws a tower, which stands for the game on the hall's pages."""

ICON = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <ellipse cx="48" cy="89" rx="42" ry="8" fill="#0b2940" stroke="#5fd4f5" stroke-width="2"/>
  <g fill="#1e8fc0" stroke="#c4f3ff" stroke-width="1.6" stroke-linejoin="round">
    <path d="M24 76h48v14H24zM26 48h48v14H26zM29 20h48v14H29z"/>
    <path d="M25 62h16v14H25zM57 62h16v14H57zM27 34h16v14H27zM43 34h16v14H43z" fill="#14638f"/>
    <path d="M70 33h24v14H70zM32 6h16v14H32z" fill="#f5a623" stroke="#ffe9b0"/>
  </g>
</svg>
"""
