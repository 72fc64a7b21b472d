glow:
  emissive colour: { means: Light that a surface gives off by itself., printed: false }
parents:
  group:
    {
      means: 'An invisible object that holds others, and carries them along when it moves.',
      everyday: true,
      printed: false,
    }
overlay:
  selection:
    { means: 'What a click has chosen, kept until the next click.', everyday: true, printed: false }
  bubbling:
    {
      means: 'An event’s passing from its element to each one around it, up to the window.',
      printed: false,
    }
