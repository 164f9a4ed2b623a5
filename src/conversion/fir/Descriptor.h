// Reads, makes and stores Fortran descriptors. Their C layout is in "abies_types.h".
#pragma once

#include "conversion/lowering/FunctionLowering.h"

namespace abies::lowering {

/// The operations on one Box.
class Descriptor {
public:
  Descriptor(FunctionLowering &lowering, Box *box) : lowering(lowering), b(lowering.b), box(*box) {}
  Descriptor(FunctionLowering &lowering, Value source)
      : Descriptor(lowering, lowering[source].box) {}

  /// The descriptor that `pointer` points to. Until it is given a read point it may be absent.
  static Box *inMemory(FunctionLowering &lowering, fir::BaseBoxType type, Value pointer,
                       bool isStable);

  Value getBase();
  Value getElementSize();
  Value getTypeCode();
  Value getTypeInfo();
  Value getRank();
  Value getAttribute();
  Value getLower(int dimension);
  Value getExtent(int dimension);
  Value getStride(int dimension);
  /// The stride in elements, or null if it may not be a whole number.
  Value getStep(int dimension);
  Value isPresent();

  /// The base as a pointer to the cells of an element of this type.
  Value getData(Type element);
  /// The address of the element at zero-based subscripts. `hasUnitStride` promises that the
  /// elements along the first dimension are adjacent.
  Value getElement(Type element, List<Value> subscripts, bool hasUnitStride = false);

  /// The same at the subscripts as the Fortran has them, with all lower bounds in one offset. Null
  /// unless the descriptor was loaded, and `lowers` are its own.
  Value getElementByOffset(List<Value> subscripts, List<Value> lowers, bool hasUnitStride);

  /// The same descriptor under another static type.
  Box *viewAs(fir::BaseBoxType type);

  /// A copy in memory that lasts as long as the function.
  Value getAddress();
  /// One that lasts at least as long as a call.
  Value getAddressForCall(Operation *call, bool isRuntime);
  /// Where it is in memory, if a call that is made now would find it there unchanged; or null.
  Value findCurrentAddress() const;
  /// The struct in memory, as it was when the program read it.
  Value readWhole();
  /// Its value as the struct of a descriptor of type `target`, which has a rank.
  Value getStruct(fir::BaseBoxType target);
  void storeTo(Value pointer, fir::BaseBoxType target);

private:
  /// Computes a field when it is first asked for, at the point where the descriptor was read.
  Value cached(Value &slot, std::string_view name, int dimension, FunctionRef<Value()> compute);
  Value readField(std::string_view name, Type type);
  Value readDimension(int dimension, std::string_view name);
  Type getElementType() const { return fir::unwrapSequence(box.type.getDescribedType()); }
  bool hasStaticType() const;
  Value readBase(Type pointee);
  Value getSnapshot();

  FunctionLowering &lowering;
  CBuilder &b;
  Box &box;
};

/// The name of the type code of an element type.
Value getTypeCode(CBuilder &b, Type element);

/// The cells of one element, given the length of a string if the type does not say; null if neither
/// does.
Value getCellCount(FunctionLowering &lowering, Type element, Value length);

} // namespace abies::lowering
