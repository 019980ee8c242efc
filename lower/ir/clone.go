package ir

// A Cloner copies the blocks of one function into another.
type Cloner struct {
	target  *Func
	values  map[*Value]*Value
	blocks  map[*Block]*Block
	regions map[*Region]*Region
}

// CopyBlocks adds copies of the blocks of source to f. Code outside all regions goes into the given one.
func (f *Func) CopyBlocks(source *Func, region *Region) *Cloner {
	c := &Cloner{f, map[*Value]*Value{}, map[*Block]*Block{}, map[*Region]*Region{nil: region}}
	for _, b := range source.Blocks {
		c.blocks[b] = f.NewBlock(c.region(b.Region))
	}
	for _, b := range source.Blocks {
		block := c.blocks[b]
		block.Kind, block.Site, block.Hot = b.Kind, b.Site, b.Hot
		block.Preds, block.Succs = c.blockList(b.Preds), c.blockList(b.Succs)
		if b.Control != nil {
			block.Control = c.Value(b.Control)
		}
	}
	for v := range source.All {
		c.blocks[v.Block].Append(c.Value(v)).Args = c.Values(v.Args)
	}
	return c
}

// Clone returns a copy of f that is no part of the unit.
func (f *Func) Clone() (*Func, *Cloner) {
	clone := *f
	clone.Blocks, clone.values, clone.blocks = nil, 0, 0
	return &clone, clone.CopyBlocks(f, nil)
}

// Value returns the copy of v.
func (c *Cloner) Value(v *Value) *Value {
	clone := c.values[v]
	if clone == nil {
		clone = c.target.NewValue(v.Op)
		id := clone.ID
		*clone = *v
		clone.ID, c.values[v] = id, clone
	}
	return clone
}

// Values returns the copy of each value.
func (c *Cloner) Values(values []*Value) []*Value {
	clones := make([]*Value, len(values))
	for i, v := range values {
		clones[i] = c.Value(v)
	}
	return clones
}

// Block returns the copy of b.
func (c *Cloner) Block(b *Block) *Block { return c.blocks[b] }

func (c *Cloner) blockList(blocks []*Block) []*Block {
	clones := make([]*Block, len(blocks))
	for i, b := range blocks {
		clones[i] = c.blocks[b]
	}
	return clones
}

func (c *Cloner) region(r *Region) *Region {
	clone, known := c.regions[r]
	if !known {
		clone = &Region{Parent: c.region(r.Parent), Depth: r.Depth}
		c.regions[r] = clone
	}
	return clone
}
