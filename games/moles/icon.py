"""Draws a mole, which stands for the game on the hall's pages."""

ICON = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 0 100 100">
  <radialGradient id="fur" cx=".4" cy=".25" r=".8">
    <stop stop-color="#e08a45"/>
    <stop offset="1" stop-color="#8a3f18"/>
  </radialGradient>
  <ellipse cy="84" rx="48" ry="14" fill="#4f9a2c"/>
  <ellipse cy="82" rx="38" ry="9" fill="#2b1408"/>
  <path d="M-30 84V40a30 32 0 0 1 60 0v44q-30 12-60 0" fill="url(#fur)"/>
  <ellipse cy="53" rx="18" ry="13" fill="#ffe6c4"/>
  <g id="half">
    <circle cx="25" cy="17" r="6" fill="#f2a08f" stroke="#a8521f" stroke-width="3"/>
    <ellipse cx="12" cy="33" rx="7" ry="8" fill="#fff"/>
    <circle cx="11" cy="34" r="5" fill="#24120a"/>
    <circle cx="12.5" cy="32" r="1.6" fill="#fff"/>
    <path d="M15 50l24-5M15 54l25 3" stroke="#fff" stroke-linecap="round"/>
    <rect x=".4" y="56" width="5.5" height="10" rx="1.5" fill="#fff" stroke="#a8743f" stroke-width=".8"/>
    <ellipse cx="23" cy="83" rx="10" ry="7" fill="#f7b3a3"/>
    <path d="M20 84v5m6-5v5" stroke="#b8695c" stroke-linecap="round"/>
  </g>
  <use href="#half" transform="scale(-1 1)"/>
  <ellipse cy="46" rx="8" ry="6" fill="#ff7f95"/>
</svg>
"""
