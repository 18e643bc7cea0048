// iOS lays its keyboard over the page instead of resizing it, which would cover the dock.

function fit() {
  const { style } = document.documentElement;
  if (visualViewport.scale > 1.01) return;
  style.setProperty("--viewport-height", `${visualViewport.height}px`);
  style.setProperty("--viewport-top", `${visualViewport.offsetTop}px`);
}

visualViewport.addEventListener("resize", fit);
visualViewport.addEventListener("scroll", fit);
if (visualViewport.height < innerHeight - 1) fit(); // The keyboard is up already.
