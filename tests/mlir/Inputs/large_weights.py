"""Prints a model with a private constant and a public variable, each of 280 kB."""

import struct

COUNT = 70000
TYPE = f"memref<{COUNT}xi32>"
DATA = struct.pack(f"<{COUNT}i", *range(COUNT)).hex()

print(
    f"""
memref.global "private" constant @weights : {TYPE} = dense<"0x{DATA}">
memref.global @state : {TYPE} = dense<"0x{DATA}">
func.func @main() {{
  %seventh = arith.constant 7 : index
  %last = arith.constant {COUNT - 1} : index
  %weights = memref.get_global @weights : {TYPE}
  %state = memref.get_global @state : {TYPE}
  %weight = memref.load %weights[%last] : {TYPE}
  %old = memref.atomic_rmw addi %weight, %state[%seventh] : (i32, {TYPE}) -> i32
  %new = memref.load %state[%seventh] : {TYPE}
  vector.print %weight : i32
  vector.print %new : i32
  return
}}"""
)
