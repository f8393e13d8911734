// A skin from a few tokens. The page works out the rest, and `paper.css` adds what tokens cannot say.
window.registerHermesSkin({
  name: "Paper",
  scheme: "light",
  tokens: { "--bg": "#f7f1e3", "--text": "#2b2520", "--accent": "#8c3b24" },
});
