document.body.append("Skirmish");
