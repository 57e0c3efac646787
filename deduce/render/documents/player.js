const { pool, frames } = JSON.parse(document.getElementById("slides").textContent);
const player = document.getElementById("player");
const slider = player.querySelector("input");

function show(number) {
  slider.value = Math.max(0, Math.min(number, frames.length - 1));
  const { runs, words } = frames[slider.value];
  player.querySelector("svg").innerHTML = runs.map((run) => pool.slice(...run).join("")).join("");
  player.querySelector("[aria-live]").innerHTML = words;
}

slider.max = frames.length - 1;
slider.oninput = () => show(slider.valueAsNumber);
for (const button of player.querySelectorAll("button")) {
  button.onclick = () => show(slider.valueAsNumber + Number(button.dataset.move));
}
document.onkeydown = (event) => {
  const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (move && event.target !== slider) show(slider.valueAsNumber + move);
};
player.hidden = false;
show(0);
