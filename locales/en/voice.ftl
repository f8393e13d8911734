voice = Voice
voice-dictate = Dictate
voice-dictate-hint = Dictate: tap, or hold while you talk
voice-hands-free = Talk hands-free
voice-listen = Listen

voice-opening = Opening the microphone…
voice-listening = Listening…
voice-listening-by-browser = Listening, through this browser's speech service…
voice-held = Listening until you let go…
voice-transcribing = Writing it down…
voice-working = Working. Talk to interrupt.
voice-speaking = Speaking…
voice-card = The agent needs your answer on the screen. Speech cannot give it.
voice-done = Done
voice-skip = Stop reading
voice-retry = Try again
voice-end = Turn the microphone off

voice-nothing-heard = No words were heard. Check which microphone the browser uses.
voice-idle = The microphone was turned off after two quiet minutes.
voice-say-again = Or press the microphone and say it again, to use this browser's speech service.
voice-insecure = Browsers allow the microphone only over HTTPS or on localhost. Open this page that way.
voice-refused = The microphone is blocked. Allow it in the browser's settings for this site.
voice-forbidden = A proxy's Permissions-Policy header forbids the microphone. It needs microphone=(self).
voice-no-microphone = No microphone was found. Connect one and try again.
voice-microphone-failed = The microphone gives no sound. It may be unplugged, or in use by another program.
voice-no-dashboard = The agent's speech needs its dashboard. Start it, and set HERMES_WEBUI_DASHBOARD_URL.
voice-no-recognition = This browser has no speech recognition that works.
voice-no-voice = This browser has no voice to read with.
voice-unplayable = The browser did not play the sound. Check that this site may play sound.
voice-nothing-to-read = This reply has no prose to read.

voice-ear = Speech recognition
voice-ear-note = Automatic prefers the agent. Most browsers send what you say to their maker.
voice-automatic = Automatic
voice-by-agent = The agent
voice-by-browser = This browser
voice-pause = Pause that ends what you say
voice-pause-short = Short
voice-pause-usual = Medium
voice-pause-long = Long
voice-talk-over = Talking over a reply interrupts it
voice-talk-over-note = Turn it off in a noisy room.
voice-engine = Voice that reads replies
voice-engine-note = Automatic takes an extension's, then the agent's, then this browser's.
voice-speaker = Speaker
voice-rate = Reading speed
