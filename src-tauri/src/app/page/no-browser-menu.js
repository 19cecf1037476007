// A web view's own menu offers Back and Reload, which have no place in a game.
addEventListener('contextmenu', (event) => {
  if (!event.target.closest?.('input, textarea') && getSelection().isCollapsed) event.preventDefault();
});
