function love.conf(settings)
  settings.window.title = "People Kit"
  settings.window.width, settings.window.height, settings.window.resizable = 1100, 680, true
  settings.modules.audio, settings.modules.sound, settings.modules.physics = false, false, false
end
