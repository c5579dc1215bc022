"""Draws a coin, which stands for the game on the hall's pages."""

ICON = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">
  <linearGradient id="gold" x2=".6" y2="1">
    <stop stop-color="#fff3b8"/>
    <stop offset=".5" stop-color="#ffc24a"/>
    <stop offset="1" stop-color="#d47a16"/>
  </linearGradient>
  <circle cx="2" cy="3" r="45" fill="#8a4a10"/>
  <circle r="45" fill="url(#gold)"/>
  <circle r="37" fill="#8d2412" stroke="#7a3c0a" stroke-width="2"/>
  <circle r="33" fill="none" stroke="#ffd98a" stroke-width="2" stroke-linecap="round" stroke-dasharray="0 6.48"/>
  <path id="rays" d="M0-30l6 24 24 6-24 6-6 24-6-24-24-6 24-6z" fill="url(#gold)"/>
  <use href="#rays" transform="rotate(30)"/>
  <use href="#rays" transform="rotate(60)"/>
  <circle r="16" fill="url(#gold)" stroke="#8a4a10" stroke-width="1.5"/>
  <path d="M0-16a16 16 0 0 1 0 32 21 21 0 0 0 0-32" fill="#7ab4ff"/>
</svg>
"""
