# frozen_string_literal: true

# When an example calls `exit`, RSpec drops the rest and sums up as if all were well. This leaves a
# mark beside itself when that happens, and changes nothing else.

require 'English'

others = ENV.fetch('SPEC_OPTS', '').sub(/ ?--require "[^"]*guard\.rb"/, '')
ENV['SPEC_OPTS'] = others.empty? ? nil : others

runner = Process.pid
at_exit do
  from_a_spec = $ERROR_INFO.is_a?(SystemExit) && $ERROR_INFO.backtrace&.any?(/run_specs/)
  # A process that a spec forks inherits this block, and is free to exit.
  File.write(File.join(__dir__, 'cut-short'), '') if from_a_spec && Process.pid == runner
end
