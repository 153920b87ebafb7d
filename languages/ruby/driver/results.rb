# frozen_string_literal: true

module Bunkai
  # Turns what a solution gives into what JSON can carry.
  module Results
    DEEPEST_VALUE = 8

    class << self
      # `within` has the values that enclose this one, so that a cycle ends in nil.
      def plain(value, within = [])
        case value
        when nil, true, false, Integer then value
        when String, Symbol then value.to_s.dup.force_encoding(Encoding::UTF_8).scrub
        when Numeric then value.finite? ? value.to_f : value.to_s
        else composite(value, [*within, value]) unless too_deep?(value, within)
        end
      end

      private

      def too_deep?(value, within)
        within.size == DEEPEST_VALUE || within.any? { |outer| outer.equal?(value) }
      end

      def composite(value, within)
        case value
        when Hash then fields(value, within)
        when Array, Set, Range, Enumerator then value.to_a.map { |item| plain(item, within) }
        else { **own_text(value), **fields(state_of(value), within), '(type)' => value.class.name.to_s[/\w*\z/] }
        end
      end

      def fields(pairs, within)
        pairs.to_h { |key, item| [key.to_s, plain(item, within)] }
      end

      def state_of(value)
        variables = value.instance_variables.to_h { |name| [name[1..], value.instance_variable_get(name)] }
        return variables unless value.class.respond_to?(:members)

        value.class.members.zip(value.deconstruct).to_h.merge(variables)
      end

      # A text that cannot be made is left out: the call itself did not fail.
      def own_text(value)
        owner = value.class.instance_method(:to_s).owner
        %w[Kernel Struct Data].include?(owner.name) ? {} : { '(text)' => plain(value.to_s) }
      rescue StandardError
        {}
      end
    end
  end
end
