//! The errors of C++ and of Python, in words.

use super::{Lang, say};
use crate::lab::{CppError, PythonError};

impl Lang {
    pub(super) fn cpp_error(self, error: &CppError) -> String {
        match error {
            CppError::Unsupported(what) => say::cpp_unsupported(self, what),
            CppError::Inheritance => say::cpp_inheritance(self),
            CppError::PrintsAddress(name) => say::cpp_prints_address(self, name),
            CppError::BadGoto(jump) => say::cpp_bad_goto(self, jump),
            CppError::FlatPointer => say::cpp_flat_pointer(self),
            CppError::StaleIterator => say::cpp_stale_iterator(self),
            CppError::Undeclared(name) => say::cpp_undeclared(self, name),
            CppError::UnknownType(name) => say::cpp_unknown_type(self, name),
            CppError::NeedsStd(name) => say::cpp_needs_std(self, name),
            CppError::NeedsType(name) => say::cpp_needs_type(self, name),
            CppError::NeedsValue(name) => say::cpp_needs_value(self, name),
            CppError::NeedsLength => say::cpp_needs_length(self),
            CppError::NeedsConstant => say::cpp_needs_constant(self),
            CppError::NoMember { owner, name } => say::cpp_no_member(self, owner, name),
            CppError::Private(name) => say::cpp_private(self, name),
            CppError::Conversion { from, to } => say::cpp_conversion(self, from, to),
            CppError::Operands { operator, types } => say::cpp_operands(self, operator, types),
            CppError::Arguments { name, types } if types.is_empty() => say::cpp_no_arguments(self, name),
            CppError::Arguments { name, types } => say::cpp_arguments(self, name, types),
            CppError::MacroArguments(name) => say::cpp_macro_arguments(self, name),
            CppError::NotAssignable(name) => say::cpp_not_assignable(self, name),
            CppError::Constant(name) => say::cpp_constant(self, name),
            CppError::ArrayAssigned(name) => say::cpp_array_assigned(self, name),
            CppError::OneIndexEach(text) => say::cpp_one_index_each(self, text),
            CppError::NotCalled(name) => say::cpp_not_called(self, name),
            CppError::NotCaptured(name) => say::cpp_not_captured(self, name),
            CppError::TooManyValues => say::cpp_too_many_values(self),
            CppError::LongCharacter(text) => say::cpp_long_character(self, text),
            CppError::UndefinedFunction(name) => say::cpp_undefined_function(self, name),
            CppError::NestedFunction => say::cpp_nested_function(self),
            CppError::OutsideFunction => say::cpp_outside_function(self),
            CppError::Misplaced(word) => say::cpp_misplaced(self, word),
            CppError::NoMain => say::cpp_no_main(self),
            CppError::Format { conversion, name } => say::cpp_format(self, conversion, name),
            CppError::MissingValue(conversion) => say::cpp_missing_value(self, conversion),
            CppError::ScanfNeedsAddress(name) => say::cpp_scanf_needs_address(self, name),
            CppError::MissingReturn(name) if name.is_empty() => say::cpp_lambda_missing_return(self),
            CppError::MissingReturn(name) => say::cpp_missing_return(self, name),
            CppError::Overflow(name) if name == "int" => say::cpp_int_overflow(self),
            CppError::Overflow(name) => say::cpp_overflow(self, name),
            CppError::Shift { by, name } => say::cpp_shift(self, by, name),
            CppError::DivisionByZero => say::fault_division_by_zero(self),
            CppError::NullPointer(name) => say::cpp_null_pointer(self, name),
            CppError::Freed(name) => say::cpp_freed(self, name),
            CppError::BadRange => say::cpp_bad_range(self),
            CppError::NegativeSize(size) => say::cpp_negative_size(self, size),
            CppError::PartialBytes { name, bytes, size } => say::cpp_partial_bytes(self, name, *bytes, *size),
            CppError::ChangedInLoop => say::cpp_changed_in_loop(self),
            CppError::NotANumber(text) => say::cpp_not_a_number(self, text),
            CppError::Assertion => say::fault_assertion(self),
            CppError::AssignsInTest => say::cpp_assigns_in_test(self),
            CppError::SharedCounter(name) => say::cpp_shared_counter(self, name),
        }
    }

    /// `detail` is the sentence for what the page knows of the error, which then takes the place of Python's own.
    pub(super) fn python_error(self, error: &PythonError, detail: Option<String>) -> String {
        let PythonError { name, message, .. } = error;
        match detail {
            Some(detail) => say::python_error(self, name, detail),
            None if message.is_empty() => say::python_error(self, name, self.python_meaning(name)),
            None => say::python_error_with_message(self, name, self.python_meaning(name), message),
        }
    }

    fn python_meaning(self, name: &str) -> String {
        match name {
            "SyntaxError" => say::python_syntax(self),
            "IndentationError" | "TabError" => say::python_indentation(self),
            "NameError" => say::python_name(self),
            "UnboundLocalError" => say::python_unbound(self),
            "IndexError" => say::python_index(self),
            "KeyError" => say::python_key(self),
            "TypeError" => say::python_type(self),
            "ValueError" => say::python_value(self),
            "AttributeError" => say::python_attribute(self),
            "ZeroDivisionError" => say::fault_division_by_zero(self),
            "OverflowError" => say::python_overflow(self),
            "AssertionError" => say::fault_assertion(self),
            "StopIteration" => say::python_stop_iteration(self),
            "ModuleNotFoundError" | "ImportError" => say::python_import(self),
            "OSError" => say::python_files(self),
            _ => say::python_other(self),
        }
    }
}
