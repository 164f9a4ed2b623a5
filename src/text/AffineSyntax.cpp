// The syntax of affine expressions, maps and sets.
#include "abies/ir/Affine.h"
#include "support/Containers.h"
#include "support/SmallVector.h"
#include "text/ShapedSyntax.h"

namespace abies {
namespace {

/// A long sum is a deep tree though its text does not nest, so the parser's limit is not enough.
constexpr unsigned kMaxExprDepth = 4096;

constexpr std::string_view kOperators[] = {"+", "*", "mod", "floordiv", "ceildiv"};

std::string_view spell(AffineKind kind) { return kOperators[static_cast<size_t>(kind)]; }

class AffineParser {
public:
  explicit AffineParser(Parser &parser) : parser(parser), context(parser.getContext()) {}

  Attribute parseMapOrSet() {
    const auto parseDim = [&] { return declare(AffineExpr::getDim(context, numDims++)); };
    const auto parseSymbol = [&] { return declare(AffineExpr::getSymbol(context, numSymbols++)); };
    if (!parser.parseDelimited('(', ')', parseDim, " in dimensional identifier list") ||
        (parser.getToken().is('[') &&
         !parser.parseDelimited('[', ']', parseSymbol, " in symbol list")))
      return {};
    if (parser.accept("->"))
      return parseMapRange();
    return parser.expect(':', "expected '->' or ':'") ? parseConstraints() : Attribute();
  }

  AffineExpr parseOfValues(std::vector<UnresolvedOperand> &dims,
                           std::vector<UnresolvedOperand> &symbols) {
    dimValues = &dims;
    symbolValues = &symbols;
    return parseSum();
  }

private:
  /// `%name` or `symbol(%name)`. A value keeps the role that it had first.
  AffineExpr parseValue() {
    const bool isSymbol = parser.acceptKeyword("symbol");
    UnresolvedOperand value;
    if ((isSymbol && !parser.expect("(")) || !parser.parseOperand(value) ||
        (isSymbol && !parser.expect(")")))
      return {};
    const auto find = [&](const std::vector<UnresolvedOperand> &known) -> size_t {
      const auto isSame = [&](const UnresolvedOperand &other) {
        return other.name == value.name && other.resultIndex == value.resultIndex;
      };
      return std::ranges::find_if(known, isSame) - known.begin();
    };
    const size_t dim = find(*dimValues), symbol = find(*symbolValues);
    if (dim == dimValues->size() && symbol == symbolValues->size())
      (isSymbol ? symbolValues : dimValues)->push_back(value);
    return dim < dimValues->size() ? AffineExpr::getDim(context, dim)
                                   : AffineExpr::getSymbol(context, symbol);
  }

  bool declare(AffineExpr variable) {
    const std::string_view name = parser.peekKeyword();
    if (name.empty())
      return parser.emitWrongToken() << "expected bare identifier";
    if (!variables.emplace(name, variable).second)
      return parser.emitError() << "redefinition of identifier '" << name << "'";
    parser.advance();
    return true;
  }

  Attribute parseMapRange() {
    SmallVector<AffineExpr> results;
    const auto parseResult = [&] { return static_cast<bool>(results.emplace_back(parseSum())); };
    if (!parser.parseDelimited('(', ')', parseResult, " in affine map range"))
      return {};
    return AffineMap::get(context, numDims, numSymbols, results);
  }

  Attribute parseConstraints() {
    SmallVector<AffineExpr> constraints;
    SmallVector<bool> equalities;
    const auto parseConstraint = [&]() -> bool {
      const AffineExpr left = parseSum();
      if (!left)
        return false;
      const char relation = parser.getToken().mark;
      if (!(parser.accept('>') || parser.accept('<') || parser.accept('=')) || !parser.accept('='))
        return parser.emitError()
               << "expected '== affine-expr' or '>= affine-expr' at end of affine constraint";
      const AffineExpr right = parseSum();
      if (!right)
        return false;
      constraints.push_back(relation == '<' ? right - left : left - right);
      equalities.push_back(relation == '=');
      return true;
    };
    if (!parser.parseDelimited('(', ')', parseConstraint, " in integer set constraint list"))
      return {};
    return IntegerSet::get(context, numDims, numSymbols, constraints, equalities);
  }

  static AffineExpr fail(const Diagnostic &) { return {}; }

  AffineExpr checkDepth(AffineExpr expr) {
    if (expr.getStorage()->depth <= kMaxExprDepth)
      return expr;
    return fail(parser.emitError()
                << "affine expression is more than " << kMaxExprDepth << " operators deep");
  }

  AffineExpr parseSum() {
    AffineExpr sum = parseProduct(false);
    while (sum && (parser.getToken().is('+') || parser.getToken().is('-'))) {
      const bool subtract = parser.getToken().is('-');
      parser.advance();
      const AffineExpr term = parseProduct(true);
      sum = term ? checkDepth(subtract ? sum - term : sum + term) : term;
    }
    return sum;
  }

  std::optional<AffineKind> acceptTightOperator() {
    for (const AffineKind kind :
         {AffineKind::Mul, AffineKind::Mod, AffineKind::FloorDiv, AffineKind::CeilDiv})
      if (parser.accept(spell(kind)))
        return kind;
    return std::nullopt;
  }

  AffineExpr parseProduct(bool afterOperator) {
    AffineExpr left = parseOperand(afterOperator);
    while (left) {
      const TextPosition position = parser.getPosition();
      const std::optional<AffineKind> kind = acceptTightOperator();
      if (!kind)
        break;
      const AffineExpr right = parseOperand(true);
      if (!right)
        return {};
      if (!right.isSymbolicOrConstant() && kind != AffineKind::Mul)
        return fail(parser.emitError(position)
                    << "non-affine expression: right operand of " << spell(*kind)
                    << " has to be either a constant or symbolic");
      if (!right.isSymbolicOrConstant() && !left.isSymbolicOrConstant())
        return fail(parser.emitError(position)
                    << "non-affine expression: at least one of the multiply operands has to be "
                       "either a constant or symbolic");
      left = checkDepth(AffineExpr::getBinary(*kind, left, right));
    }
    return left;
  }

  AffineExpr parseOperand(bool afterOperator) {
    const Parser::Nesting nesting(parser);
    if (!nesting)
      return {};
    const Token token = parser.getToken();
    if (token.is(TokenKind::Integer))
      return parseConstant(false);
    if (parser.accept('-')) {
      if (parser.getToken().is(TokenKind::Integer))
        return parseConstant(true);
      const AffineExpr operand = parseOperand(afterOperator);
      return operand ? -operand : fail(parser.emitError() << "missing operand of negation");
    }
    if (parser.accept('(')) {
      if (parser.getToken().is(')'))
        return fail(parser.emitError() << "no expression inside parentheses");
      const AffineExpr inner = parseSum();
      return inner && parser.expect(')', "expected ')'") ? inner : AffineExpr();
    }
    if (dimValues && (parser.peek() == '%' || token.isKeyword("symbol")))
      return parseValue();
    if (token.is(TokenKind::Keyword)) {
      const auto found = variables.find(token.text);
      if (found == variables.end())
        return fail(parser.emitWrongToken() << "use of undeclared identifier");
      parser.advance();
      return found->second;
    }
    if (afterOperator)
      return fail(parser.emitError() << "missing right operand of binary operator");
    if (token.is('+') || token.is('*'))
      return fail(parser.emitError() << "missing left operand of binary operator");
    return fail(parser.emitError() << "expected affine expression");
  }

  AffineExpr parseConstant(bool negative) {
    uint64_t magnitude = 0;
    if (!decodeInteger(parser.getToken().text, magnitude) ||
        magnitude > uint64_t{INT64_MAX} + negative)
      return fail(parser.emitError() << "constant too large for index");
    parser.advance();
    return AffineExpr::getConstant(context,
                                   static_cast<int64_t>(negative ? -magnitude : magnitude));
  }

  Parser &parser;
  Context &context;
  HashMap<std::string_view, AffineExpr> variables;
  unsigned numDims = 0, numSymbols = 0;
  /// Set if values stand for the variables.
  std::vector<UnresolvedOperand> *dimValues = nullptr, *symbolValues = nullptr;
};

Attribute parseExpecting(Parser &parser, bool wantMap) {
  const TextPosition position = parser.getPosition();
  const Attribute result = AffineParser(parser).parseMapOrSet();
  if (!result || isa<AffineMap>(result) == wantMap)
    return result;
  parser.emitError(position) << (wantMap ? "expected AffineMap, but got IntegerSet"
                                         : "expected IntegerSet, but got AffineMap");
  return {};
}

/// What stands for the variables. With none, they are `d0`, `s0` and so on.
struct Values {
  ValueRange dims = {}, symbols = {};
};

void printExpr(Printer &printer, AffineExpr expr, const Values &values = {});

void printOperand(Printer &printer, AffineExpr expr, const Values &values) {
  if (!expr.isBinary())
    return printExpr(printer, expr, values);
  printer << '(';
  printExpr(printer, expr, values);
  printer << ')';
}

/// The magnitude of a negative constant that has one, or else 0.
int64_t getNegated(AffineExpr expr) {
  const int64_t value = expr.getConstantValue().value_or(0);
  return value < 0 && value != INT64_MIN ? -value : 0;
}

/// ` + term`, or ` - term` where that reads better.
void printAddend(Printer &printer, AffineExpr term, const Values &values) {
  const int64_t factor = term.getKind() == AffineKind::Mul ? getNegated(term.getRHS()) : 0;
  if (const int64_t magnitude = getNegated(term)) {
    printer << " - " << magnitude;
  } else if (factor == 0) {
    printer << " + ";
    printExpr(printer, term, values);
  } else if (factor == 1 && term.getLHS().getKind() != AffineKind::Add) {
    printer << " - ";
    printExpr(printer, term.getLHS(), values);
  } else {
    printer << " - ";
    printOperand(printer, term.getLHS(), values);
    if (factor != 1)
      printer << " * " << factor;
  }
}

void printExpr(Printer &printer, AffineExpr expr, const Values &values) {
  const AffineKind kind = expr.getKind();
  if (kind == AffineKind::Constant) {
    printer << *expr.getConstantValue();
  } else if (kind == AffineKind::Dim && !values.dims.empty()) {
    printer << values.dims[expr.getPosition()];
  } else if (kind == AffineKind::Symbol && !values.symbols.empty()) {
    printer << "symbol(" << values.symbols[expr.getPosition()] << ')';
  } else if (!expr.isBinary()) {
    printer << (kind == AffineKind::Dim ? 'd' : 's') << expr.getPosition();
  } else if (kind == AffineKind::Add) {
    printExpr(printer, expr.getLHS(), values);
    printAddend(printer, expr.getRHS(), values);
  } else if (kind == AffineKind::Mul && expr.getRHS().getConstantValue() == -1) {
    printer << '-';
    printOperand(printer, expr.getLHS(), values);
  } else {
    printOperand(printer, expr.getLHS(), values);
    printer << ' ' << spell(kind) << ' ';
    printOperand(printer, expr.getRHS(), values);
  }
}

void printVariables(Printer &printer, unsigned numDims, unsigned numSymbols) {
  const auto printNames = [&](char letter, unsigned count) {
    for (unsigned position = 0; position < count; ++position)
      printer << std::string_view(position == 0 ? "" : ", ") << letter << position;
  };
  printer << '(';
  printNames('d', numDims);
  printer << ')';
  if (numSymbols != 0) {
    printer << '[';
    printNames('s', numSymbols);
    printer << ']';
  }
}

} // namespace

Attribute Parser::parseAffineExprOfValues(std::vector<UnresolvedOperand> &dims,
                                          std::vector<UnresolvedOperand> &symbols) {
  return AffineParser(*this).parseOfValues(dims, symbols);
}

void Printer::printAffineExprOfValues(Attribute expr, ValueRange dims, ValueRange symbols) {
  printExpr(*this, cast<AffineExpr>(expr), {dims, symbols});
}

Attribute parseBareAffineMap(Parser &parser) { return parseExpecting(parser, true); }

Attribute parseAffineMapAttr(Parser &parser) {
  parser.advance();
  if (!parser.expect('<', "expected '<' in affine map"))
    return {};
  const Attribute map = parseBareAffineMap(parser);
  return map && parser.expect('>', "expected '>' in affine map") ? map : Attribute();
}

Attribute parseAffineSetAttr(Parser &parser) {
  parser.advance();
  if (!parser.expect('<', "expected '<' in integer set"))
    return {};
  const Attribute set = parseExpecting(parser, false);
  return set && parser.expect('>', "expected '>' in integer set") ? set : Attribute();
}

bool printAffineAttribute(Printer &printer, Attribute attribute) {
  std::string_view separator;
  if (const auto expr = dyn_cast<AffineExpr>(attribute)) {
    printExpr(printer, expr);
  } else if (const auto map = dyn_cast<AffineMap>(attribute)) {
    printer << "affine_map<";
    printVariables(printer, map.getNumDims(), map.getNumSymbols());
    printer << " -> (";
    for (const AffineExpr result : map.getResults()) {
      printer << std::exchange(separator, ", ");
      printExpr(printer, result);
    }
    printer << ")>";
  } else if (const auto set = dyn_cast<IntegerSet>(attribute)) {
    printer << "affine_set<";
    printVariables(printer, set.getNumDims(), set.getNumSymbols());
    printer << " : (";
    for (size_t index = 0; index < set.getConstraints().size(); ++index) {
      printer << std::exchange(separator, ", ");
      printExpr(printer, set.getConstraints()[index]);
      printer << (set.isEquality(index) ? " == 0" : " >= 0");
    }
    printer << ")>";
  } else {
    return false;
  }
  return true;
}

} // namespace abies
