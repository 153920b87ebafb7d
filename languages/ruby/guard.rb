# frozen_string_literal: true

# When an example calls `exit`, RSpec drops the rest and sums up as if all were well. This leaves a
# mark beside itself when that happens, and the examples' results in the form of Jest's report. It
# changes nothing else.

require 'English'

others = ENV.fetch('SPEC_OPTS', '').sub(/ ?--require "[^"]*guard\.rb"/, '')
ENV['SPEC_OPTS'] = others.empty? ? nil : others

report = lambda do
  require 'json'
  examples = RSpec.world.all_examples.select { |example| example.execution_result.status }
  results = examples.map { |example| { fullName: example.full_description, status: example.execution_result.status } }
  File.write(File.join(__dir__, 'report.json'), JSON.generate(testResults: [{ assertionResults: results }]))
rescue StandardError
  # The run matters more than its report.
end

runner = Process.pid
at_exit do
  from_a_spec = $ERROR_INFO.is_a?(SystemExit) && $ERROR_INFO.backtrace&.any?(/run_specs/)
  # A process that a spec forks inherits this block, and is free to exit.
  next unless Process.pid == runner

  File.write(File.join(__dir__, 'cut-short'), '') if from_a_spec
  report.call
end
